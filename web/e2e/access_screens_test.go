package e2e

import (
	"slices"
	"testing"

	"robotworld/web/e2e/driver"
)

// screen is something that the page can show, and the way there.
type screen struct {
	name    string
	link    string
	actions []string      // the buttons to press, in order
	then    func(*player) // what else it takes
	shows   string        // a selector that matches once it is there
	main    bool          // whether a player is sure to meet it
}

func allScreens() []screen {
	const dialog = "dialog[open]"
	small := "board=O@...R/..*..D/%23....F" // little for axe-core to go through
	cellar := rogueMap("@)]#R#S/#######/A~!GCL*") + "&moves=6ga6gaua55"
	return append([]screen{
		{name: "classic game", link: parOfFive, main: true},
		{name: "hint", link: "seed=1", actions: []string{"hint"}, shows: "td[data-hint]", main: true},
		{name: "two players", link: "mode=versus&board=@...R/P.*../.....&moves=5"},
		{name: "win", link: twoStaysWin + "&moves=55", shows: ".ending"},
		{name: "loss", link: parOfFive + "&moves=6", shows: ".ending", main: true},
		{name: "draw", link: "mode=versus&board=@.*R./P.*../....R&moves=55", shows: ".ending"},
		{name: "result", link: twoStaysWin + "&moves=55", actions: []string{"result"}, shows: dialog},
		{name: "alert", link: small, then: func(p *player) { p.SetFragment("seed=3&moves=7x") }, shows: "[role=alert]"},
		{name: "replay", link: parOfFive + "&moves=799", actions: []string{"explain"}, shows: ".explanation"},
		{name: "best result", link: twoStaysWin, then: winAndTryAgain, shows: ".best"},
		{name: "editor", link: small, actions: []string{"edit"}, shows: driver.Action("brush")},
		{name: "embedded game", link: small + "&embed=1&title=Week+3", main: true},
		{name: "menu", link: small, actions: []string{"menu"}, shows: dialog, main: true},
		{name: "ways to play", link: small, actions: []string{"ways"}, shows: dialog},
		{name: "keys", link: small, actions: []string{"keys", "rebind"}, shows: dialog},
		{name: "help", link: small, actions: []string{"help"}, shows: dialog},
		{name: "share", link: small, actions: []string{"share"}, shows: dialog},
		{name: "settings", link: small, actions: []string{"settings"}, then: askForNoRobots, shows: dialog, main: true},
		{name: "puzzles", link: small, actions: []string{"puzzles"}, shows: dialog},
		{name: "saved games", link: small, then: saveAndList, shows: dialog},
		{name: "embed dialog", link: small, actions: []string{"embed"}, shows: dialog},
		{name: "checked results", link: small, actions: []string{"check"}, then: checkTwoLines, shows: "tr[data-student]"},
		{name: "marked class", link: small, actions: []string{"check"}, then: checkAZip, shows: "tr[data-copy]"},
		{name: "Run", link: runBoard + "&upgrades=leap,mine,decoy,frost,zap,push&wave=7&undos=1", actions: []string{"frost"}, shows: "td.ghost", main: true},
		{name: "Run choice", link: runBoard + "&moves=w", shows: "button[data-choice]", main: true},
		{name: "Run ending", link: runBoard + "&moves=6", shows: ".ending"},
		{name: "a friend's run", link: "game=run&v=1&seed=5&beat=12345&moves=w", shows: ".ending .tally", main: true},
		{name: "best runs", link: runBoard, actions: []string{"best-runs"}, shows: dialog},
		{name: "Rogue", link: cellar, shows: "td.hurt", main: true},
		{name: "Rogue notice", link: rogueMap("@?./.../..."), shows: "[data-notice]"},
		{name: "Rogue death", link: rogueMap("@S#/###/A#*") + "&moves=555555555555555555555", shows: ".ending", main: true},
		{name: "Rogue editor", link: cellar, actions: []string{"edit"}, shows: driver.Action("brush")},
		{name: "Rogue 2 editor", link: rogueMap("RobotWorld rules 2/@ S/###/A *"), actions: []string{"edit"}, shows: ".palette.many"},
		{name: "Rogue 2 fight", link: ambush, actions: []string{"slot-1"}, shows: "td[data-threat]", main: true},
		{name: "Rogue 2 stairs", link: atTheStairs(), shows: "button[data-choice]", main: true},
		{name: "Rogue 2 full pack", link: ambush, actions: []string{"pickup"}, shows: dialog},
		{name: "Rogue 2 death", link: rogueMap("@S#/###/A#*") + "&v=2&moves=55555555", shows: ".ending"},
		{name: "Rogue help", link: cellar, actions: []string{"help"}, shows: dialog},
		{name: "maps", link: cellar, actions: []string{"maps"}, shows: dialog},
		{name: "pack", link: cellar, actions: []string{"pack"}, shows: dialog},
		{name: "waste", link: rogueMap("@G#/###/A#*") + "&moves=6", actions: []string{"strike"}, shows: dialog},
		{name: "choice", link: cellar, actions: []string{"drop"}, shows: dialog},
	}, assignmentScreens()...)
}

func mainScreens() []screen {
	return slices.DeleteFunc(allScreens(), func(s screen) bool { return !s.main })
}

func askForNoRobots(p *player) {
	p.Fill(p.labelled("Robots"), "0")
	p.WaitFor(driver.Action("deal") + "[aria-disabled]")
}

func saveAndList(p *player) {
	p.walk("4", p.ClickSquare)
	p.choose("saved")
}

func winAndTryAgain(p *player) {
	p.walk("55", p.ClickSquare)
	p.choose("retry")
}

func checkTwoLines(p *player) {
	p.Fill(pastedLinks, "Ada https://example.org/#"+parOfFive+"&moves="+winOfFive+"\nBob forgot")
	p.Click(driver.Action("run-check"))
}

// tour shows each screen in a subtest, and inspects it.
func (p *player) tour(screens []screen, inspect func(t *testing.T)) {
	p.t.Helper()
	for _, s := range screens {
		p.open(s.link)
		p.WaitGone("#rest") // also one from before the second program took over
		for _, action := range s.actions {
			p.choose(action)
		}
		if s.then != nil {
			s.then(p)
		}
		if s.shows != "" {
			p.WaitFor(s.shows)
		}
		p.MoveTo(driver.Point{})
		p.t.Run(s.name, inspect)
	}
}
