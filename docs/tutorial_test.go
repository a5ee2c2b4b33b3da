package docs

import (
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	_ "robotworld/app/robotwars" // so that Go's test cache sees a change in what the tutorial uses
)

// goFiles puts a page's Go blocks together. Each package clause begins a new file.
func goFiles(t *testing.T, page string) (files []string) {
	t.Helper()
	for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
		if strings.HasPrefix(block[1], "package ") {
			files = append(files, block[1])
		} else {
			files[len(files)-1] += "\n" + block[1]
		}
	}
	return files
}

// runGo saves a page's files outside the project under these names, and gives them to a go command.
func runGo(t *testing.T, page string, command []string, names ...string) (output string) {
	t.Helper()
	files, folder := goFiles(t, page), t.TempDir()
	if len(files) != len(names) {
		t.Fatalf("%s has %d files, want %v", page, len(files), names)
	}
	for i, source := range files {
		if formatted, err := format.Source([]byte(source)); err != nil || string(formatted) != source {
			t.Errorf("%s is not as gofmt writes it (%v):\n%s", names[i], err, formatted)
		}
		path := filepath.Join(folder, names[i])
		if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
		command = append(command, path)
	}
	printed, err := exec.CommandContext(t.Context(), "go", command...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	return string(printed)
}

func TestTheTutorialsCodeRuns(t *testing.T) {
	if output := runGo(t, "tutorial.md", []string{"test", "-v"}, "rook.go", "rook_test.go"); !strings.Contains(output, "--- PASS: Example") {
		t.Errorf("the example did not run:\n%s", output)
	}
}

func TestQuotedLineCountsAreTheTutorials(t *testing.T) {
	lines := strconv.Itoa(strings.Count(goFiles(t, "tutorial.md")[0], "\n"))
	for _, page := range []string{"tutorial.md", "../README.md"} {
		if quoted := regexp.MustCompile(`\d+ lines`).FindString(read(t, page)); quoted != lines+" lines" {
			t.Errorf("%s says %q, but the tutorial's file has %s", page, quoted, lines)
		}
	}
}

func TestTheAgentOfTheLabPagePrintsWhatThePageSays(t *testing.T) {
	output := runGo(t, "lab.md", []string{"run"}, "agent.go")
	if output == "" || !strings.Contains(read(t, "lab.md"), "```text\n"+output+"```") {
		t.Errorf("it prints:\n%s", output)
	}
}

func TestTheCreatureOfTheRoguePageCompiles(t *testing.T) {
	runGo(t, "rogue.md", []string{"vet"}, "fox.go")
}
