package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"robotworld/web/internal/starter/destination"
	"robotworld/web/internal/starter/startertest"
	_ "robotworld/web/lab" // so that Go's test cache sees a change in the grader
	"robotworld/web/pack/site"
)

const checkout = "../../.."

// lab is one folder for all the tests of its use.
type lab struct{ folder string }

func TestTheLab(t *testing.T) {
	l := lab{startertest.Write(t, checkout)}
	t.Run("it needs no other file on any system", l.standsAlone)
	t.Run("it has the sources of the real page", l.hasThePage)
	t.Run("it has no tests or answers of the project", l.givesNothingAway)

	startertest.BorrowCompiled(t, checkout, l.folder)
	startertest.MustRun(t, l.folder, "go", "test", "-vet=off", "-ldflags=-s -w", "-c", "-o", "grade")
	t.Run("the starting code passes the first steps", l.gradesTheStartingCode)
	t.Run("a compile error or a crash hides nothing else", l.keepsExercisesApart)
	t.Run("the manual's examples pass no more", l.refusesTheManual)
	t.Run("no helper does the thinking", l.refusesHelpers)
	t.Run("the model answers pass", l.passesTheAnswers)
}

func (l lab) standsAlone(t *testing.T) {
	list := []string{"go", "list", "-deps", "-f", "{{.ImportPath}} {{.GoFiles}} {{.SFiles}} {{.EmbedFiles}}"}
	offline := []string{"GOMODCACHE=" + t.TempDir(), "GOPROXY=off", "GOFLAGS=", "GOENV=off", "GOTOOLCHAIN=local"}
	for target, roots := range map[destination.Machine][]string{
		browser:                                 pageImports,
		{System: "windows", Processor: "amd64"}: commandImports,
		{System: "darwin", Processor: "arm64"}:  commandImports,
		{System: "linux", Processor: "amd64"}:   commandImports,
	} {
		env := append([]string{"env", "CGO_ENABLED=0"}, target.Env()...)
		carried := startertest.MustRun(t, l.folder, slices.Concat(env, offline, list, []string{"./..."})...)
		for original := range strings.Lines(startertest.MustRun(t, checkout, slices.Concat(env, list, roots)...)) {
			if !strings.Contains(carried, original) {
				t.Errorf("for %v the lab lacks some of %s", target, original)
			}
		}
	}
}

func (l lab) hasThePage(t *testing.T) {
	carried, err := site.Assemble(os.DirFS(filepath.Join(l.folder, libraryFolder, ownModule, "web")), site.App{})
	original, originalErr := site.Assemble(os.DirFS(checkout+"/web"), site.App{})
	if err != nil || originalErr != nil || carried.ID != original.ID {
		t.Errorf("its page is %s (%v), and the checkout's is %s (%v)", carried.ID, err, original.ID, originalErr)
	}
	read(t, filepath.Join(l.folder, libraryFolder, ownModule, "LICENSE")) // a page is not built without it
}

func (l lab) givesNothingAway(t *testing.T) {
	private := regexp.MustCompile(`_test\.go$|testdata|starter`)
	err := fs.WalkDir(os.DirFS(l.folder), libraryFolder, func(name string, _ fs.DirEntry, err error) error {
		if private.MatchString(name) {
			t.Errorf("the lab has %s", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

var gradedStep = regexp.MustCompile(`--- PASS: Test(\w+/\d+)_`)

// grade runs some of the lab's tests, and returns the steps that pass, as in "Rabbit/1 Robot/1".
func (l lab) grade(t *testing.T, tests string) (passed, output string) {
	t.Helper()
	output, _ = startertest.Run(t, l.folder, "./grade", "-test.v", "-test.run", tests) // the steps say how it went
	var steps []string
	for _, step := range gradedStep.FindAllStringSubmatch(output, -1) {
		steps = append(steps, step[1])
	}
	return strings.Join(steps, " "), output
}

func (l lab) save(t *testing.T, exercise, source string) {
	t.Helper()
	startertest.Save(t, l.folder, exercise+"/"+exercise+".go", source)
}

// startingCode returns an exercise as it is handed out, with some changes.
func startingCode(t *testing.T, exercise string, changes ...string) string {
	t.Helper()
	return changed(t, read(t, filepath.Join("_module", exercise, exercise+".go")), changes...)
}

// changed replaces each first text of a pair by the second.
func changed(t *testing.T, text string, changes ...string) string {
	t.Helper()
	for change := range slices.Chunk(changes, 2) {
		if !strings.Contains(text, change[0]) {
			t.Fatalf("there is no %q in:\n%s", change[0], text)
		}
		text = strings.ReplaceAll(text, change[0], change[1])
	}
	return text
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustSay(t *testing.T, output string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !regexp.MustCompile(want).MatchString(output) {
			t.Errorf("there is no %q in:\n%s", want, output)
		}
	}
}

const (
	steps      = 17
	firstSteps = "Rabbit/1 Player/1 Robot/1"
)

func (l lab) gradesTheStartingCode(t *testing.T) {
	if passed, output := l.grade(t, ""); passed != firstSteps || strings.Count(output, "Tip: ") != steps-3 {
		t.Errorf("it must pass the first steps, and get a tip for each other:\n%s", output)
	}
}

func (l lab) keepsExercisesApart(t *testing.T) {
	l.save(t, "rabbit", startingCode(t, "rabbit", "s.Wander()", "s.Wonder()"))
	const stays, recurses = "return robots.Move(grid.Stay)", "_ = grid.Stay; return chooseMove(world)"
	l.save(t, "player", startingCode(t, "player", stays, recurses))
	passed, output := l.grade(t, "/1")
	if passed != "Robot/1" {
		t.Errorf("these pass: %s", passed)
	}
	mustSay(t, output, `rabbit.go:\d+:\d+: s.Wonder undefined`, "keeps calling itself", `player.go:\d+`)

	scores := startertest.MustRun(t, l.folder, "go", "run", "-ldflags=-s -w", ".")
	mustSay(t, scores, "failed +245 +1025\n", "failed +7 +77\n", "18 +18 +7\n", "Wonder", "/#game=robots-custom&")
}

func (l lab) refusesHelpers(t *testing.T) {
	const wander = `return rogue.Intent{Action: s.Wander(), Why: "it has no plan"}`
	l.save(t, "rabbit", startingCode(t, "rabbit", wander, `_, _ = s.TowardSquare, s.TowardAny
		_, _ = s.Toward(rogue.Carrot, 99)
		_, _ = Route, s.Position().Toward
		return rogue.Rabbit.Behaviour.Decide(s)`, "import ", "import . \"robotworld/engine/grid\"\nimport "))
	l.save(t, "player", startingCode(t, "player", "import (", `import (_ "lab/player/own"`))
	startertest.Save(t, l.folder, "player/own/own.go", `package own; import _ "robotworld/engine/robots/solver"`)
	l.save(t, "robot", startingCode(t, "robot", "package robot", "package main"))
	passed, output := l.grade(t, "")
	if passed != "" || strings.Count(output, "may not") != 6 {
		t.Errorf("six things are not allowed:\n%s", output)
	}
	mustSay(t, output, `call Toward\.`, "call TowardSquare", "call TowardAny", "call Route", "borrow a Behaviour",
		"own.go:1: This exercise may not import robotworld/engine/robots/solver", `keep the line "package robot"`)
}

func (l lab) passesTheAnswers(t *testing.T) {
	for _, exercise := range []string{"rabbit", "player", "robot"} {
		l.save(t, exercise, startertest.Answer(t, checkout, exercise))
	}
	if passed, output := l.grade(t, ""); len(strings.Fields(passed)) != steps {
		t.Errorf("they must pass all %d steps:\n%s", steps, output)
	}
}

func TestWorkIsNeverOverwritten(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, ".git"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := destination.CheckEmpty(folder); err != nil {
		t.Fatalf("a new repository is refused: %v", err)
	}
	startertest.Save(t, folder, "go.mod", "mine")
	if err := write(t.Context(), checkout, folder); err == nil || !strings.Contains(err.Error(), "is not empty") {
		t.Errorf("got %v", err)
	}
	if kept := read(t, filepath.Join(folder, "go.mod")); kept != "mine" {
		t.Errorf("the work became %q", kept)
	}
}
