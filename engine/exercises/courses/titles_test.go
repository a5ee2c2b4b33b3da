package courses

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"robotworld/engine/exercises"
)

func TestEveryMistakeHasATitle(t *testing.T) {
	named := regexp.MustCompile(`(?:Mistake(?::| =) |mistake\{|failedChase\(chase, |Cause = )"([a-z-]+)"`)
	files, _ := filepath.Glob("../*/*.go")
	found := 0
	for _, file := range append(files, "../fault.go") {
		source, _ := os.ReadFile(file)
		for _, match := range named.FindAllStringSubmatch(string(source), -1) {
			found++
			if exercises.MistakeTitle(match[1]) == match[1] {
				t.Errorf("%s has the mistake %q, which has no title", file, match[1])
			}
		}
	}
	if found < 90 {
		t.Errorf("only %d mistakes were found", found)
	}
}
