package main

import (
	"encoding/json"
	"encoding/xml"
	"path/filepath"
	"strings"
	"testing"

	"robotworld/engine/exercises/courses"
	"robotworld/web/python/pythontest"
)

var withResults = []string{"-gradescope", "out/results.json", "-junit", "out/results.xml"}

func TestResultsStayValidWhateverIsPrinted(t *testing.T) {
	noise := "import os\nos.write(1, bytes(range(256)) + b']]></failure>\"}')\n"
	folder := folderWith(t, map[string]string{"robotwars.py": pythonAnswer(t, "game", "step1") + noise})
	args := append([]string{"robotwars-1", "robotwars-2", "creatures-1", "."}, withResults...)
	expect(t, checkerIn(t, folder, args...), notChecked, "1 of 3 steps passed. Begin with robotwars-2.")

	var gradescope struct {
		Score int
		Tests []struct {
			Score          int
			Max            int `json:"max_score"`
			Status, Output string
		}
	}
	err := json.Unmarshal([]byte(read(t, filepath.Join(folder, "out/results.json"))), &gradescope)
	if err != nil || gradescope.Score != 1 || len(gradescope.Tests) != 3 {
		t.Fatalf("%+v (%v)", gradescope, err)
	}
	if failed := gradescope.Tests[1]; failed.Score != 0 || failed.Max != 1 || failed.Status != "failed" {
		t.Errorf("the second step: %+v", failed)
	}
	expectWords(t, gradescope.Tests[1].Output, "</failure>", "index.html#workshop=robotwars-2&case=")
	expectWords(t, gradescope.Tests[2].Output, "there is no file rabbit.py")

	var junit struct {
		Failures []string `xml:"testsuite>testcase>failure"`
		Errors   []string `xml:"testsuite>testcase>error"`
	}
	err = xml.Unmarshal([]byte(read(t, filepath.Join(folder, "out/results.xml"))), &junit)
	if err != nil || len(junit.Failures) != 1 || len(junit.Errors) != 1 {
		t.Fatalf("%+v (%v)", junit, err)
	}
	expectWords(t, junit.Failures[0], "]]></failure>")
}

func TestASecretThatIsRefusedLeavesNoOlderResults(t *testing.T) {
	folder := folderWith(t, map[string]string{"robotwars.py": "", "out/results.json": `{"score": 1}`})
	args := append([]string{"robotwars-1", ".", "-secret-file", "gone.txt"}, withResults...)
	expect(t, checkerIn(t, folder, args...), notChecked, "the secret cannot be read")
	if results := read(t, filepath.Join(folder, "out/results.json")); results != "" {
		t.Errorf("there are results: %s", results)
	}
}

func TestASecretMarksAsThePageDoesAndTheResultsShowNoCase(t *testing.T) {
	const secret = "plum jam"
	code := "class Rabbit:\n    def decide(self, view):\n        print('seen')\n        raise ValueError(view.rows)\n"
	step, _, _ := courses.Find("creatures-2")
	onPage, err := step.Mark(pythontest.Start(t).Attempt(step, code), secret)
	if err != nil {
		t.Fatal(err)
	}
	folder := folderWith(t, map[string]string{"rabbit.py": code, "word.txt": "\ufeff" + secret + "\r\n"})
	for _, way := range [][]string{{"-secret", secret}, {"--secret-file=word.txt"}, nil} {
		command := checkerIn(t, folder, append(append([]string{step.ID, "rabbit.py"}, way...), withResults...)...)
		if way == nil {
			command.Env = append(command.Env, secretVariable+"="+secret)
		}
		printed := expect(t, command, notPassed, "&case="+string(onPage.Case))
		results := read(t, filepath.Join(folder, "out/results.json")) + read(t, filepath.Join(folder, "out/results.xml"))
		expectWords(t, results, "On a hidden case: An exception.", "rabbit.py:4:")
		for _, hidden := range []string{secret, string(onPage.Case), "...", "seen"} {
			if strings.Contains(results, hidden) {
				t.Errorf("the results have %q:\n%s", hidden, results)
			}
		}
		if strings.Contains(printed, secret) || strings.Contains(printed, "seen") {
			t.Errorf("too much is shown:\n%s", printed)
		}
	}
}
