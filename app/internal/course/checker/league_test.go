package checker_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

var playerSteps = coursetest.Steps("players-1", "creatures-1")

// standings returns the league's rows, each as "1 ada".
func standings(tab *pagetest.Tab) (got []string) {
	names := slices.DeleteFunc(pagetest.Parts[view.Command](tab), func(c view.Command) bool {
		return c.Action != "league-watch"
	})
	for _, e := range pagetest.Parts[view.Element](tab) {
		if rank, isRow := e.Attributes["data-rank"]; isRow {
			got = append(got, rank+" "+names[len(got)].Label)
		}
	}
	return got
}

func TestALeagueRanksAClassAndChangesNoGrade(t *testing.T) {
	glance := modelAnswer("players", "glance")
	tab := (&pythons{t: t}).open(playerSteps)
	enter := func(student string, texts ...string) string {
		return coursetest.HandInCode(playerSteps, student, texts...)
	}
	paste(tab, enter("ada", glance), enter("bob", "class Player(:", modelAnswer("creatures", "rabbit_nearest")),
		enter("cyd", modelAnswer("players", "breadth")), enter("dov", glance+"# mine\n"), enter("eve", slowToAnswer+glance))
	table, boxes := download(tab, "csv"), tab.Boxes

	tab.Do("league", "league-watch")
	hidden := func() {
		t.Helper()
		lacks(t, tab.Text()+fmt.Sprint(pagetest.Parts[view.Anchor](tab)), "ada", "bob", "cyd", "dov", "eve")
	}
	hidden()
	tab.Tick("Show names")
	got := standings(tab)
	slices.Sort(got)
	if want := []string{"1 cyd", "2 ada", "2 dov", "4 bob", "4 eve"}; !slices.Equal(got, want) {
		t.Errorf("the league is %q, want %q", got, want)
	}
	tab.Reads("An exception", "Too slow for the clock")
	link := pagetest.Parts[view.Anchor](tab)[0].Address
	if !strings.Contains(link, "title=cyd") {
		t.Errorf("the winner's game is %s", link)
	}
	tab.Tick("Show names")
	hidden()
	if tab.Boxes != boxes+5 || tab.OpenBoxes != 0 {
		t.Errorf("5 entries and a replay have taken %d boxes, and %d are open", tab.Boxes-boxes, tab.OpenBoxes)
	}

	tab.Choose("Rabbits")
	tab.Do("league-watch")
	tab.Reads("Rabbit 1", "rounds.")
	tab.Do("close")
	if download(tab, "csv") != table {
		t.Error("the league has changed the table")
	}
}

func TestALeagueThatIsCalledOffSaysSoAndGoesOn(t *testing.T) {
	tab := (&pythons{t: t}).open(playerSteps)
	rabbit := modelAnswer("creatures", "rabbit_nearest")
	paste(tab, coursetest.HandInCode(playerSteps, "ada", "", rabbit), coursetest.HandInCode(playerSteps, "bo", "", rabbit))
	league, _ := tab.Button("league")
	league.Run()
	tab.StepUntil("cancel")
	cancel, _ := tab.Button("cancel")
	cancel.Run()
	tab.Browser.Settle()
	tab.Reads("Only 0 of 2 have played")
	if tab.OpenBoxes != 0 {
		t.Errorf("%d boxes are left open", tab.OpenBoxes)
	}
	tab.Do("league-rest")
	if got := standings(tab); !slices.Equal(got, []string{"1 Rabbit 1", "1 Rabbit 2"}) {
		t.Errorf("the league is %q", got)
	}
}

func TestUnderBlindMarkingALeagueHasNoNames(t *testing.T) {
	tab := (&pythons{t: t}).open(playerSteps)
	link := coursetest.HandInCode(playerSteps, "ada", "", modelAnswer("creatures", "rabbit_nearest"))
	checkOne(tab, "grades.csv", "Identifier,Status,Grade,Maximum Grade,Grade can be changed,Online text\n"+
		"Participant 7,Submitted,,100.00,Yes,"+link+"\n")
	tab.Do("league", "league-watch")
	tab.Reads("Rabbit 1")
	lacks(t, tab.Text(), "Show names", "ada", "Participant")
}

func TestAClassWithNoPlayerOrCreatureHasNoLeague(t *testing.T) {
	tab := (&pythons{t: t}).open(twoSteps)
	paste(tab, handInBoth("ada", firstStep))
	if tab.Shows("league") {
		t.Error("there is a league")
	}
}
