package marking_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/play"
	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
	"robotworld/engine"
)

const (
	task = "game=robots&v=1&board=@*..R/...../....."
	set  = "https://school.example/week%201/#" + task
	won  = set + "&moves=555"
)

var games = play.Games{robotwars.Game{}, rogue101.Game{}}

func classOf(t *testing.T, lines string) submissions.Class {
	t.Helper()
	class, err := submissions.ReadText(lines, engine.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func check(t *testing.T, set, lines string) *marking.Sheet {
	t.Helper()
	sheet, err := marking.Class(games, set, classOf(t, lines), engine.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

// winsWith reports whether a row has the full grade for a link.
func winsWith(row marking.StudentRow, text string) bool {
	return row.HasWork && row.Marks[0].Done && row.Marks[0].Link == text
}

func TestNamesAreJoinedToLinksInManyWays(t *testing.T) {
	const fragment = "#" + task + "&moves=555"
	for _, text := range []string{won, fragment, "file:///C:/My Files/robotworld.html" + fragment} {
		for form, name := range map[string]string{
			"%s": "Line 1", "  <%s>  ": "Line 1",
			"Ada %s": "Ada", "Ada\t%s": "Ada", "Ada,%s": "Ada", "Ada;%s;": "Ada",
			"Ada:%s": "Ada", "Ada: %s.": "Ada", "Ada\u00a0%s": "Ada",
			"Ada - %s": "Ada", "Ada – %s": "Ada", "| Ada | %s |": "Ada", "Ada = %s": "Ada",
			"Ada <%s>": "Ada", "Ada (%s)": "Ada", "[Ada](%s)": "[Ada]", "\ufeffAda %s": "Ada",
			"Ada %s thanks!": "Ada thanks!", "Ada,%s,late": "Ada late", "%s Ada": "Ada", "%s\tAda": "Ada",
			`Ada "Ace" %s`: `Ada "Ace"`, "Ray\tAda\t%s": "Ray Ada",
			"Ada (3B) %s": "Ada (3B)", "Ada <ada@school.example> %s": "Ada <ada@school.example>",
			"李 O'Neil-Ray Jr. %s": "李 O'Neil-Ray Jr.",
			"=1+1 %s":             "=1+1", "-5 %s": "-5", "<b>Ada</b> %s": "<b>Ada</b>",
		} {
			line := fmt.Sprintf(form, text)
			if row := check(t, set, line).Rows[0]; row.Name != name || !winsWith(row, text) {
				t.Errorf("%q gives %+v", line, row)
			}
		}
	}
}

func TestAddressNeedsNothingBetweenItAndTheName(t *testing.T) {
	for line, name := range map[string]string{"Ada" + won: "Ada", "Ada-" + won: "Ada", "game=on " + won: "game=on"} {
		if row := check(t, set, line).Rows[0]; row.Name != name || !winsWith(row, won) {
			t.Errorf("%q gives %+v", line, row)
		}
	}
}

func TestLinkThatWasSetMayBeTypedOrComeFromTheSnippet(t *testing.T) {
	for _, text := range []string{
		"  " + set + "\n", "title=Week3&board=@*  R/...../.....", set + "&embed=1&title=Week 3, part 2&tools=",
		`<iframe src="` + strings.ReplaceAll(set, "&", "&amp;") + `" title="Week 3"></iframe>`,
	} {
		if !winsWith(check(t, text, won).Rows[0], won) {
			t.Errorf("%q is taken for another game", text)
		}
	}
	for _, text := range []string{"week 3", "game=rogue", "seed=1&v=2"} {
		_, err := marking.Class(games, text, classOf(t, won), engine.Unpaced)
		if err == nil || !strings.Contains(err.Error(), "the link that you set") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestEachLineGetsItsOutcomeOrItsReason(t *testing.T) {
	cases := [][2]string{
		{set + "&hints=2&undos=1&moves=555", "robots|won|3|3|2|1|yes|"},
		{set + "&moves=6", "robots|lost|1|3|0|0|yes|"},
		{set + "&moves=5&redo=55", "robots|unfinished|1|3|0|0|yes|"},
		{set + "&status=won", "|The link is the one that was set, with no moves in it."},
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
	}
	var lines strings.Builder
	for i, c := range cases {
		lines.WriteString(c[0] + []string{"\n \n", "\r\n\r\n", "\r\r"}[i%3])
	}
	sheet := check(t, set, lines.String())
	if len(sheet.Rows) != len(cases) {
		t.Fatalf("%d rows", len(sheet.Rows))
	}
	for i, row := range sheet.Rows {
		cells := []string{""}
		for _, fact := range sheet.Facts() {
			if row.Marks != nil {
				cells = append(cells, fact.Of(row.Marks[0]))
			}
		}
		if got := strings.Join(cells, "|") + "|" + strings.Join(row.Notes, " "); !strings.Contains(got, cases[i][1]) {
			t.Errorf("%.80s\n got %s\nwant %s", cases[i][0], got, cases[i][1])
		}
	}
}

// countingGame counts the boards that it solves.
type countingGame struct {
	robotwars.Game

	solved *int
}

func (g countingGame) Assess(start engine.World, pace engine.Pace) (play.Assessment, error) {
	*g.solved++
	return g.Game.Assess(start, pace)
}

func TestLargeClassSolvesEachBoardOnceAndShowsProgress(t *testing.T) {
	var lines strings.Builder
	for n := range 300 {
		fmt.Fprintf(&lines, "student%d: seed=%d&moves=5&hints=%d\n", n, n%3, n)
	}
	var solved, reached int
	progress := func(done, total int) error {
		if done < reached || done > total {
			t.Fatalf("progress goes from %d to %d of %d", reached, done, total)
		}
		reached = done
		return nil
	}
	sheet, err := marking.Class(play.Games{countingGame{solved: &solved}}, "", classOf(t, lines.String()), progress)
	if err != nil {
		t.Fatal(err)
	}
	if len(sheet.Rows) != 300 || solved != 3 || reached != 300 || sheet.Rows[299].Marks[0].Turns != 1 {
		t.Errorf("%d rows, %d boards solved, progress up to %d", len(sheet.Rows), solved, reached)
	}
}

func TestMarkingStopsAtAnyCallThatCallsItOff(t *testing.T) {
	stop := errors.New("stop")
	class := classOf(t, "Ada "+won+"\nBo sent no link")
	for last := 1; ; last++ {
		calls := 0
		sheet, err := marking.Class(games, set, class, func(_, _ int) error {
			if calls++; calls == last {
				return stop
			}
			return nil
		})
		if calls < last {
			return
		}
		if sheet != nil || !errors.Is(err, stop) {
			t.Fatalf("call %d gives %v, %v", last, sheet, err)
		}
	}
}
