package results_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"strings"
	"testing"

	"robotworld/app/internal/course/results"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
	"robotworld/engine/rogue"
)

const (
	task = "game=robots&v=1&board=@*..R/...../....."
	set  = "https://school.example/week%201/#" + task
	won  = set + "&moves=555"
)

var checker = results.Checker{
	Games: []engine.Game{robots.Game{}, rogue.Game{}},
	Par: func(_ engine.Game, start engine.World, pace engine.Pace) (int, error) {
		world, ok := start.(*robots.World)
		if !ok {
			return 0, nil
		}
		solution, err := solver.Solve(world, pace)
		return len(solution.Moves), err
	},
}

func check(t *testing.T, set, lines string) []results.Row {
	t.Helper()
	rows, err := checker.Check(set, lines, engine.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestNamesAreJoinedToLinksInManyWays(t *testing.T) {
	for _, text := range []string{won, "#" + task + "&moves=555", "file:///C:/My Files/robotworld.html#" + task + "&moves=555"} {
		for form, name := range map[string]string{
			"%s": "", "  <%s>  ": "",
			"Ada %s": "Ada", "Ada\t%s": "Ada", "Ada,%s": "Ada", "Ada;%s;": "Ada", "Ada:%s": "Ada", "Ada: %s.": "Ada", "Ada\u00a0%s": "Ada",
			"Ada - %s": "Ada", "Ada – %s": "Ada", "| Ada | %s |": "Ada", "Ada = %s": "Ada",
			"Ada <%s>": "Ada", "Ada (%s)": "Ada", "[Ada](%s)": "Ada", "\ufeffAda %s": "Ada",
			"Ada %s thanks!": "Ada", "Ada\t%s\tlate": "Ada", "Ada,%s,late": "Ada", "%s Ada": "Ada", "%s\tAda": "Ada",
			`"Ray, Ada","%s"`: "Ray, Ada", `"Ada ""Ace"" Ray",%s`: `Ada "Ace" Ray`, `Ada "Ace" %s`: `Ada "Ace"`, "Ray\tAda\t%s": "Ray Ada",
			"Ada (3B) %s": "Ada (3B)", "Ada <ada@school.example> %s": "Ada <ada@school.example>", "李 O'Neil-Ray Jr. %s": "李 O'Neil-Ray Jr.",
			"=1+1 %s": "=1+1", "-5 %s": "-5", "<b>Ada</b> %s": "<b>Ada</b>",
		} {
			line := fmt.Sprintf(form, text)
			if row := check(t, set, line)[0]; row.Name != name || row.Link != text || row.Status != engine.Won || !row.SameGame {
				t.Errorf("%q gives %+v", line, row)
			}
		}
	}
}

func TestAddressNeedsNothingBetweenItAndTheName(t *testing.T) {
	for line, name := range map[string]string{"Ada" + won: "Ada", "Ada-" + won: "Ada", "game=on " + won: "game=on"} {
		if row := check(t, set, line)[0]; row.Name != name || row.Link != won {
			t.Errorf("%q gives %+v", line, row)
		}
	}
}

func TestLinkThatWasSetMayBeTypedOrComeFromTheSnippet(t *testing.T) {
	for _, text := range []string{
		"  " + set + "\n", "title=Week3&board=@*  R/...../.....", set + "&embed=1&title=Week 3, part 2&tools=",
		`<iframe src="` + strings.ReplaceAll(set, "&", "&amp;") + `" title="Week 3"></iframe>`,
	} {
		if row := check(t, text, won)[0]; !row.SameGame {
			t.Errorf("%q is taken for another game", text)
		}
	}
	for _, text := range []string{"week 3", "game=rogue", "seed=1&v=2"} {
		if _, err := checker.Check(text, won, engine.Unpaced); err == nil || !strings.Contains(err.Error(), "the link that you set") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestEachLineGetsItsOutcomeOrItsReason(t *testing.T) {
	cases := [][2]string{
		{set + "&hints=2&undos=1&moves=555", "robots|won|3|3|2|1|yes|"},
		{set + "&moves=6", "robots|lost|1|3|0|0|yes|"},
		{set + "&moves=5&redo=55", "robots|unfinished|1|3|0|0|yes|"},
		{set + "&status=won", "robots|unfinished|0|3|0|0|yes|"},
		{set + "&seed=1&moves=555", "robots|won|3|3|0|0|no|"},
		{"board=@*R/.../...&moves=5", "robots|won|1|1|0|0|no|"},
		{"game=rogue&board=@A*/%23%23%23/%23%23%23&moves=6ga6", "rogue|won|3||0|0|no|"},
		{set + "&moves=58", "|Move 2 is refused"},
		{set + "&moves=5555", "|Move 4 is refused: the game is over."},
		{set + "&turns=3&moves=55", "|The link is cut short"},
		{set + "%2", "|The link has a % sign"},
		{"seed=1&v=2", "|It comes from a newer release"},
		{"game=robots&moves=5", "|It is not a link to one game"},
		{"https://school.example/?game=rogue&seed=1", "|It is not a link to one game"},
		{set + "&moves=" + strings.Repeat("5", engine.MaxLinkBytes), "limit of 256 KiB"},
		{"Ada was ill", "|There is no link on this line."},
	}
	var lines strings.Builder
	for i, c := range cases {
		lines.WriteString(c[0] + []string{"\n \n", "\r\n\r\n", "\r\r"}[i%3])
	}
	rows := check(t, set, lines.String())
	if len(rows) != len(cases) {
		t.Fatalf("%d rows", len(rows))
	}
	for i, row := range rows {
		cells := row.Cells(true)
		if got := strings.Join(cells, "|"); !strings.Contains(got, cases[i][1]) || row.Line != 2*i+1 || len(cells) != len(results.Headings()) {
			t.Errorf("%.80s\n got %s\nwant %s", cases[i][0], got, cases[i][1])
		}
	}
}

func TestLargeClassSolvesEachBoardOnceAndShowsProgress(t *testing.T) {
	var lines strings.Builder
	for n := range 300 {
		fmt.Fprintf(&lines, "Student %d: seed=%d&moves=5\n", n, n%3)
	}
	counting, solved, reached := checker, 0, 0
	counting.Par = func(game engine.Game, start engine.World, pace engine.Pace) (int, error) {
		solved++
		return checker.Par(game, start, pace)
	}
	rows, err := counting.Check("", lines.String(), func(done, total int) error {
		if done < reached || done >= total {
			t.Fatalf("progress goes from %d to %d of %d", reached, done, total)
		}
		reached = done
		return nil
	})
	if err != nil || len(rows) != 300 || solved != 3 || reached != 299 || rows[299].Name != "Student 299" || rows[299].Turns != 1 {
		t.Errorf("%d rows, %d boards solved, progress up to %d, %v", len(rows), solved, reached, err)
	}
}

func TestCheckCanBeAbandoned(t *testing.T) {
	stop := errors.New("stop")
	for _, line := range []string{won, "no link"} {
		if rows, err := checker.Check("", line, func(_, _ int) error { return stop }); rows != nil || !errors.Is(err, stop) {
			t.Errorf("got %v, %v", rows, err)
		}
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë": "Zoë", "李": "李", `Ray, "Ace"`: `Ray, "Ace"`, "": "",
		"=1+1": "'=1+1", "+47": "'+47", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "\t=1": "'\t'=1", "Ann;=1+1;x": "Ann;'=1+1;x", "007": "'007", "3/4": "'3/4",
	} {
		file, marked := strings.CutPrefix(results.CSV([]results.Row{{Name: name, Link: "=seed=1"}}, false), "\ufeff")
		records, err := csv.NewReader(strings.NewReader(file)).ReadAll()
		if err != nil || !marked || records[0][1] != "Name" || records[1][1] != want || records[1][10] != "'=seed=1" {
			t.Errorf("%q gives %q, %v", name, file, err)
		}
	}
}
