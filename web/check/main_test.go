package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"robotworld/web/check/process"
)

// asChecker makes the test program be the checker, which saves building one.
const asChecker = "ROBOTWORLD_TEST_AS_CHECKER"

func TestMain(m *testing.M) {
	process.KeepIfAsked()
	if os.Getenv(asChecker) != "" {
		main()
	}
	os.Exit(m.Run())
}

func checkerIn(t *testing.T, folder string, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), self, args...)
	command.Dir = folder
	command.Env = append(command.Environ(), asChecker+"=yes")
	return command
}

// expect runs the checker, and returns what it prints. That must have the words, whatever its line breaks are.
func expect(t *testing.T, command *exec.Cmd, status int, words ...string) string {
	t.Helper()
	output, err := command.CombinedOutput()
	if _, hasRun := errors.AsType[*exec.ExitError](err); err != nil && !hasRun {
		t.Fatal(err)
	}
	if got := command.ProcessState.ExitCode(); got != status {
		t.Errorf("%q has the status %d, want %d:\n%s", command.Args[1:], got, status, output)
	}
	expectWords(t, string(output), words...)
	return string(output)
}

func expectWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, wanted := range words {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), wanted) {
			t.Errorf("%q is not in:\n%s", wanted, text)
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// folderWith returns a new folder with a space in its name.
func folderWith(t *testing.T, textsByName map[string]string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "my work")
	for name, text := range textsByName {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func pythonAnswer(t *testing.T, course, name string) string {
	t.Helper()
	return read(t, "../../engine/exercises/"+course+"/testdata/"+name+".py")
}

func TestWhatCannotBeCheckedIsRefusedWithItsCause(t *testing.T) {
	folder := folderWith(t, map[string]string{
		"notes.txt": "", "long.py": strings.Repeat("#", 150_001), "word.py": "PK\x03\x04",
		"class/ann/robotwars.py": "", "class/bob/robotwars.py": "", "alone/player.py": "from robotwars import Game",
		"both/robotwars.py": "", "both/Game.java": "",
	})
	for line, words := range map[string]string{
		"":                                   "players-8 runner.py Find a shelter",
		"robotwars-9 long.py":                "robotwars-1 to -8",
		"robotwars-1":                        "name a file or a folder",
		"robotwars-1 --":                     "a command must follow",
		"robotwars-1 gone.py":                "there is no file or folder gone.py",
		"robotwars-1 notes.txt":              "no .py or .java file",
		"robotwars-1 long.py":                "limit of 150 kB",
		"robotwars-1 word.py":                "not plain text",
		"robotwars-1 class":                  "name one file",
		"robotwars-1 both":                   "choose with -language",
		"players-1 alone":                    "imports robotwars, but there is no file",
		"robotwars-1 -- ./gone":              "cannot be started",
		"robotwars-1 -timeout soon long.py":  "a number of seconds",
		"robotwars-1 -secret= long.py":       "the secret is empty",
		"robotwars-1 -junit word.py long.py": "no place for results",
	} {
		expect(t, checkerIn(t, folder, strings.Fields(line)...), notChecked, words)
	}
}

func TestAMissingLanguageIsNotLaidToTheStudent(t *testing.T) {
	folder := folderWith(t, map[string]string{"a.py": "", "a.java": "", "results.json": `{"score": 1}`})
	for file, words := range map[string]string{"a.py": "python.org", "a.java": "adoptium.net"} {
		command := checkerIn(t, folder, "robotwars-1", file, "-gradescope", "results.json")
		command.Env = append(command.Env, "PATH=", "JAVA_HOME=")
		expect(t, command, notChecked, words)
		if results := read(t, filepath.Join(folder, "results.json")); results != "" {
			t.Errorf("there are results: %s", results)
		}
	}
}

func TestAPythonFileIsReadAsItWasSavedAndMayImportItsNeighbours(t *testing.T) {
	folder := folderWith(t, map[string]string{
		"my game.PY": "# caf\xe9\r\nfrom rules import *\r\nprint('\xe9', end='')\r\n",
		"rules.py":   "\ufeff" + pythonAnswer(t, "game", "sets"),
	})
	expect(t, checkerIn(t, folder, "robotwars-1", "robotwars-3", "my game.PY"), allPassed, "| é", "2 of 2 steps passed")
}

func TestAPlayerMayImportItsGameInAnyWayOrNotAtAll(t *testing.T) {
	for player, game := range map[string]string{
		"import math; import robotwars": "print('loaded')",
		"print('loaded')":               "def not yet",
	} {
		folder := folderWith(t, map[string]string{"player.py": player, "robotwars.py": game})
		expect(t, checkerIn(t, folder, "players-1", "."), notPassed, "| loaded")
	}
}

func TestAFailureShowsItsBoardsItsLineAndItsLink(t *testing.T) {
	right := pythonAnswer(t, "game", "sets")
	folder := folderWith(t, map[string]string{
		"wrong.py":  strings.Replace(right, "abs(dx) > 1", "abs(dx) > 2", 1),
		"broken.py": "class Game:\n    def __init__(self, rows, choose):\n        print('\x1b[2J')\n        rows[99]\n",
	})
	expect(t, checkerIn(t, folder, "robotwars-1", "wrong.py", "-site", "https://example.org/rw/#game=run"), notPassed,
		"robotwars-1 failed", "Before move(", "Yours Right", "https://example.org/rw/#workshop=robotwars-1&case=")
	expect(t, checkerIn(t, folder, "robotwars-1", "broken.py"), notPassed,
		"robotwars-1 error", "broken.py:4: rows[99] IndexError", "| \ufffd[2J", servedSite+"#workshop=")
}

func TestAClientThatIsWrittenFromThePageAnswersEveryKindOfQuestion(t *testing.T) {
	const line = "robotwars-3 robotwars-5 creatures-2 creatures-9 creatures-13 players-3 players-7 -- node client.js"
	expect(t, checkerIn(t, "testdata/javascript", strings.Fields(line)...), allPassed, "7 of 7 steps passed")
}
