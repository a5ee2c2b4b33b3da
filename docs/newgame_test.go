package docs

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// compileCorridor compiles the example game as a page outside the project, after a change to its text.
func compileCorridor(t *testing.T, changes ...string) (output string, err error) {
	t.Helper()
	changes = append(changes, "package play_test", "package main\n\nimport \"robotworld/app/ui\"")
	source := strings.NewReplacer(changes...).Replace(read(t, "../app/play/corridor_test.go"))
	path := filepath.Join(t.TempDir(), "corridor.go")
	if err := os.WriteFile(path, []byte(source+"\nfunc main() { ui.Run(corridorPage{}) }\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	printed, err := exec.CommandContext(t.Context(), "go", "vet", path).CombinedOutput()
	return string(printed), err
}

func TestAGameCanBeWrittenOutsideTheProject(t *testing.T) {
	if output, err := compileCorridor(t); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestAMisspeltMethodOfAGameDoesNotCompile(t *testing.T) {
	const misspelt = "\nfunc (corridorControls) Previw(grid.Point) (play.Preview, bool) { return play.Preview{}, true }\n"
	output, err := compileCorridor(t, "\tplay.NoPreview\n", "", "\n// corridorControls turns", misspelt+"\n// It turns")
	if err == nil || !strings.Contains(output, "missing method Preview") {
		t.Errorf("the compiler says: %v\n%s", err, output)
	}
}
