package site

import (
	"strings"
	"testing"
)

const library = `package shop

import "regexp"

var open = true

type Till struct {
	sum  int
	code *regexp.Regexp
}

func (t *Till) Scan() {
	t.sum++
}

func Scan() {
	open =   false
	println()
	println()
}
`

func TestOmissionKeepsTheRestOnItsLines(t *testing.T) {
	got, err := omission{
		declarations: []string{"open", "Till.code", "Till.Scan"},
		lines:        []string{`import "regexp"`, "open = false"},
		added:        "func More() {}",
	}.apply(library)
	const want = "package shop\n\n\n\n\n\ntype Till struct {\n\tsum  int\n\n}\n\n\n\n\n\n" +
		"func Scan() {\n\n\tprintln()\n\tprintln()\n}\nfunc More() {}"
	if got != want || err != nil {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
}

func TestListThatDoesNotFitStopsTheBuildAndSaysWhere(t *testing.T) {
	const file = "pkg/app/engine.go"
	for culprit, misfit := range map[string]omission{
		"gone.go":      {file: "pkg/app/gone.go", whole: true},
		"engineX.Gone": {file: file, declarations: []string{"engineX.Gone"}},
		"gone()":       {file: file, lines: []string{"gone()"}},
		"once: return": {file: file, lines: []string{"return"}},
		"baseContext":  {file: file, declarations: []string{"engineX.baseContext"}}, // the rest needs it
	} {
		_, err := buildWithout(t.Context(), append([]omission{misfit}, goAppServer...), ownModule+"/app")
		if err == nil || !strings.Contains(err.Error(), culprit) || !strings.Contains(err.Error(), "goapp.go") {
			t.Errorf("got the error %v, want one that names the list and %s", err, culprit)
		}
	}
}
