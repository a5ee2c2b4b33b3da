package gradebook

import (
	"html"
	"strings"
	"testing"

	"robotworld/app/internal/course/coderun"
	"robotworld/app/internal/course/spreadsheet"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
	"robotworld/engine/robots"
)

func FuzzWordsOfCodeStayInTheirBlock(f *testing.F) {
	for _, seed := range []string{
		"<a>&amp;&#60", "#0000] [Ref: #0000]", "=1,\t-2;@a\n+b", "\xff\u202e", "&`lt;", "[Ref`:",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, said string) {
		words := "It said " + asPlainText(said)
		if strings.ContainsAny(words, "<>\r\n") || html.UnescapeString(words) != words ||
			spreadsheet.Added(words) != words {
			t.Errorf("%q is not plain", words)
		}
		feedback := withBlock("Mine.", tasksOpening, words, nil)
		always := func(string) bool { return true }
		if withBlock(feedback, stampsOpening, "", always) != feedback ||
			withBlock(feedback, tasksOpening, "", always) != "Mine." {
			t.Errorf("%q has another block in it", feedback)
		}
	})
}

func TestWithNoLinkToItACaseIsSpeltOut(t *testing.T) {
	const spelt = "Wrong. The board (Before), row by row: “@.R / ..*”."
	for _, c := range []struct{ site, step, moves, want string }{
		{"https://a.example/", "robotwars-5", " 1,-1",
			"Wrong. Watch this case: https://a.example/#workshop=robotwars-5&case=%40+1%2C-1"},
		{"", "robotwars-5", "", spelt},
		{"https://a.example/", "own", "", spelt},
		{"https://a.example/", "robotwars-5", strings.Repeat(" 1,0", 100), spelt},
	} {
		code := &coderun.Code{}
		code.Exercise, _, _ = courses.Find(c.step)
		code.Verdict.Failure = exercises.Failure{
			Message: "Wrong.", Case: exercises.Case("@" + c.moves),
			Boards: []exercises.Board{exercises.Drawn(robots.Game{}, "Before", "@.R/..*")},
		}
		if got := (failures{site: c.site}).tell(code); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
