package java

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"robotworld/engine/exercises/courses"
	"robotworld/web/check/source"
)

func TestOurJavaHasNoWarningsAndNeedsOnlyVersion11(t *testing.T) {
	jdk, err := Find()
	if err != nil {
		t.Fatal(err)
	}
	ours, _ := filepath.Glob("src/robotworld/*/*.java")
	start, _ := filepath.Glob("start/*.java")
	options := []string{"-J" + quickStart[0], "-Xlint:all,-options", "-Werror", "--release", "11", "-d", t.TempDir()}
	printed, err := exec.CommandContext(t.Context(), jdk.javac, slices.Concat(options, ours, start)...).CombinedOutput()
	if err != nil {
		t.Errorf("%v\n%s", err, printed)
	}
}

var python = regexp.MustCompile("Python|[Pp]ress Check|dictionary|`[^`]*" + `(\bself\b|\bTrue\b|\bFalse\b|\bNone\b|` +
	`\w_\w|__|\bdef |\bimport |\b(list|tuple|len|range|print)\(|\.join\(|collections\.| in )`)

func TestEveryStepHasStartingCodeAndTextsWithNoPythonInThem(t *testing.T) {
	for _, course := range courses.All() {
		for _, step := range course.Steps {
			if _, err := Locate("start", ClassOf(step.File)); err != nil {
				t.Errorf("%s: %v", step.ID, err)
			}
			inJava := Reword(step)
			for _, text := range append(inJava.Hints, inJava.Text) {
				pieces := append(codeSpan.FindAllString(text, -1), codeSpan.ReplaceAllString(text, ""))
				if i := slices.IndexFunc(pieces, python.MatchString); i >= 0 {
					t.Errorf("%s needs Java in wording.go for: %s", step.ID, pieces[i])
				}
			}
		}
	}
}

// folderWith makes the files of a text in which each line is a path, a colon and the file's code.
func folderWith(t *testing.T, files string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for line := range strings.Lines(files) {
		path, text, _ := strings.Cut(strings.TrimSpace(line), ":")
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

func gathered() string {
	path, err := Locate(".", "Game")
	if err != nil {
		return err.Error()
	}
	units, err := gather(read(path).File)
	if _, isStudents := errors.AsType[source.Error](err); isStudents {
		return err.Error()
	}
	var paths []string
	for _, u := range units {
		paths = append(paths, filepath.ToSlash(u.Path))
	}
	return strings.Join(paths, " ")
}

func TestOnlyTheFilesThatAClassNeedsAreCompiled(t *testing.T) {
	for files, want := range map[string]string{
		`Game.java: class Game { Board b; /* Old */ String s = "Old"; }
		Board.java: class Board { int n = Kind.WALL.ordinal(); }
		kinds.java: enum Kind { WALL }
		Old.java: class Old {
		GameTest.java: class GameTest { Game g; }`: "Game.java Board.java kinds.java",

		`Game.java: class Game { class Robot {} Robot r; Piece p; } class Piece {}
		Game copy.java: class Game { } class Piece {}
		old/Game.java: class Game {}
		Robot.java: class Robot {}`: "Game.java",

		`src/hw/Game.java: package hw; import hw.model.*; import static util.Rules.sign; class Game { Board b; }
		src/hw/model/Board.java: package hw.model; public class Board {}
		src/util/Rules.java: package util; public class Rules {}`: "src/hw/Game.java " +
			"src/hw/model/Board.java src/util/Rules.java",

		`Main.java: import java.awt.Point; public class Main {} class Game { Point p; }
		Point.java: class Point {}`: "Main.java",

		`ann/Game.java: class Game {}
		bob/Homework.java: class Game {}`: "both ann/Game.java and bob/Homework.java could be the Java class Game; name one file",

		`Game.java: class Game { Board b; }
		a.java: class Board {}
		b.java: class Board {}`: "both a.java and b.java have a class Board; move one of them to another folder",
	} {
		folderWith(t, files)
		if got := gathered(); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", files, got, want)
		}
	}
}
