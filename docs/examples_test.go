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

	// Go's test cache cannot see what the examples use, but it sees these.
	_ "robotworld/app/robotwars"
	_ "robotworld/app/rogue101"
	_ "robotworld/engine/rogue/bot"
	_ "robotworld/web/lab"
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

// save writes a page's files outside the project under these names, and returns their paths.
func save(t *testing.T, page string, names ...string) (paths []string) {
	t.Helper()
	files := goFiles(t, page)
	if len(files) != len(names) {
		t.Fatalf("%s has %d files, want %v", page, len(files), names)
	}
	folder := t.TempDir()
	for i, source := range files {
		if formatted, err := format.Source([]byte(source)); err != nil || string(formatted) != source {
			t.Errorf("%s is not as gofmt writes it (%v):\n%s", names[i], err, formatted)
		}
		path := filepath.Join(folder, names[i])
		if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
	}
	return paths
}

func goCommand(t *testing.T, command string, files ...string) *exec.Cmd {
	t.Helper()
	return exec.CommandContext(t.Context(), "go", append(strings.Fields(command), files...)...)
}

// run returns all that a command prints. The command must succeed.
func run(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, printed)
	}
	return string(printed)
}

func TestTheTutorialsCodeRuns(t *testing.T) {
	today := save(t, "tutorial.md", "rook.go", "rook_test.go")
	for _, files := range withReleased(t, today, "rook") {
		output := run(t, goCommand(t, "test -v -vet=off", files...))
		if !strings.Contains(output, "--- PASS: Example") {
			t.Errorf("the example in %s did not run:\n%s", files, output)
		}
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
	output := run(t, goCommand(t, "run", save(t, "lab.md", "agent.go")...))
	if output == "" || !strings.Contains(read(t, "lab.md"), "```text\n"+output+"```") {
		t.Errorf("it prints:\n%s", output)
	}
}

func TestTheCreatureOfTheRoguePageCompiles(t *testing.T) {
	for _, files := range withReleased(t, save(t, "rogue.md", "fox.go"), "fox") {
		run(t, goCommand(t, "vet", files...))
	}
}
