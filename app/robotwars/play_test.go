package robotwars_test

import (
	"fmt"
	"slices"
	"testing"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/robotwars"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

const (
	parOfFive   = "seed=3"
	twoStaysWin = "board=@.*.R/...../....."
	// A step right or down-right is fatal here, and a stay wrecks the upper robot.
	markedBoard = "board=...../@.*R./..R../....."
)

func TestWinIsRatedAgainstPar(t *testing.T) {
	for _, c := range []struct{ link, keys, want string }{
		{parOfFive, "79961", "Perfect: 5 moves, exactly par, with no help."},
		{"board=@..*..R/......./.......", "susss", "3 moves, exactly par, with 1 undo."},
		{twoStaysWin + "&tools=undo", "ss", "Won in 2 moves"},
	} {
		tab := pagetest.Open(t, c.link)
		tab.Type(c.keys)
		tab.Reads("You win!", c.want)
	}
}

func TestGameEndsWhereEveryMoveIsFatal(t *testing.T) {
	tab := pagetest.Open(t, "board=RRR/R@R/RRR")
	tab.Click(1, 0)
	tab.Hears("you ran into a robot")
	tab.Do("mistake")
	tab.Hears("never had a sure win")
	tab.Reads("Game over")
}

func TestSquaresInReachAreMarked(t *testing.T) {
	tab := pagetest.Open(t, "board=@.*.R/%23..../.....")
	tab.ExpectMarked("reach", grid.Pt(0, 0), grid.Pt(1, 0), grid.Pt(1, 1))
	tab.Click(3, 2)
	tab.Hears("too far away")
	tab.Type("55")
	tab.ExpectMarked("reach")
}

func TestPointingPreviewsTheRobotsReply(t *testing.T) {
	tab := pagetest.Open(t, markedBoard)
	tab.Point(input.Hover, 0, 1)
	tab.ExpectMarked("ghost-robots-robot", grid.Pt(1, 1), grid.Pt(2, 1))
	tab.ExpectMarked("wrecked", grid.Pt(2, 1))
	tab.Point(input.Hover, 1, 2)
	tab.ExpectMarked("fatal", grid.Pt(1, 2))
	tab.Point(input.Hover, 4, 3)
	tab.ExpectMarked("ghost")
	tab.Sees(markedBoard)
}

func TestSwitchMarksFatalSquaresWhereTheLinkAllows(t *testing.T) {
	tab := pagetest.Open(t, markedBoard)
	tab.ExpectMarked("fatal")
	tab.Do("danger", "close")
	tab.ExpectMarked("fatal", grid.Pt(1, 1), grid.Pt(1, 2))
	tab.Go(markedBoard + "&tools=undo,hint,new,settings,edit")
	tab.Point(input.Hover, 1, 1)
	tab.ExpectMarked("fatal")
	tab.ExpectMarked("ghost")
}

func TestTwoPlayersTakeTurns(t *testing.T) {
	tab := pagetest.Open(t, "board=@...R/P.*../.....")
	tab.Hears("together")
	tab.Click(0, 0)
	tab.Reads("Player 2 to move")
	tab.ExpectMarked("mover", grid.Pt(0, 1))
	if tab.Hook("mover") != "2" || !slices.Contains(tab.Marked("reach"), grid.Pt(0, 2)) {
		t.Error("it is not the second player's turn")
	}
	for _, game := range []struct{ board, winner, headline string }{
		{"...R./@P..R/...R.", "1", "Player 1 wins"}, {"@...R/P.*../.....", "2", "Player 2 wins"}, {"@.*R./P.*../....R", "", "A draw"},
	} {
		tab.Go("mode=versus&board=" + game.board)
		tab.Type("55")
		tab.Reads(game.headline)
		if got := tab.Hook("winner"); got != game.winner {
			t.Errorf("the winner on %s is %q", game.board, got)
		}
	}
}

// followHints plays a game that has a par to its end.
func followHints(t *testing.T, tab *pagetest.Tab) {
	t.Helper()
	for tab.Hook("status") == "playing" {
		tab.ExpectMarked("hint")
		tab.Type("hh") // asking again is no further help
		at := tab.Marked("hint")[0]
		tab.Click(at.X, at.Y)
	}
	if tab.Hook("status") != "won" || tab.Hook("turn") != tab.Hook("par") {
		t.Errorf("the hints led to %s", tab.Record())
	}
}

func TestFollowingHintsWinsInPar(t *testing.T) {
	tab := pagetest.Open(t, parOfFive)
	tab.Reads("Par 5")
	followHints(t, tab)
	tab.Reads("exactly par, with 5 hints.")
}

func TestHintSaysWhenThereIsNoSureWin(t *testing.T) {
	tab := pagetest.Open(t, "seed=1")
	tab.Hears("This board has no sure win")
	tab.Do("hint")
	tab.Hears("The portal at column 12, row 12", "86% of its landings")
	tab.ExpectMarked("hint", grid.Pt(4, 5))
	tab.ExpectMarked("goal", grid.Pt(11, 11))
	tab.Go("seed=4")
	tab.Do("hint")
	tab.Hears("cannot be saved")
	tab.ExpectMarked("hint")
}

func TestLossLeadsBackToTheLastSureWinAndStaysSaved(t *testing.T) {
	tab := pagetest.Open(t, twoStaysWin)
	tab.Type("52555")
	tab.Do("mistake")
	tab.Hears("the last position that had a sure win", "turn 2")
	tab.Type("5")
	tab.ExpectSaved("Won at turn 2", "Lost")

	tab.Go(twoStaysWin + "&tools=hint")
	tab.Type("52555")
	tab.Do("mistake")
	tab.Click(0, 0)
	tab.Hears("no undo")
}

func TestOpeningBoardAndNewGamesAreFairUnlessChanceIsAskedFor(t *testing.T) {
	for fragment, fair := range map[string]bool{"": true, "fair=0": false} {
		tab := pagetest.Open(t, fragment)
		var pars []string
		for range 12 { // half of all deals have no sure win
			pars = append(pars, tab.Hook("par"))
			tab.Do("new")
		}
		easy := func(par string) bool { return slices.Contains([]string{"", "1", "2", "3"}, par) }
		if slices.ContainsFunc(pars, easy) == fair {
			t.Errorf("%q deals the pars %q", fragment, pars)
		}
	}
}

func TestScrapAndRobotsNeverLookLikeMoves(t *testing.T) {
	const game = "board=@*.../R..../P*..R"
	tab := pagetest.Open(t, game)
	tab.ExpectMarked("fatal", grid.Pt(1, 0), grid.Pt(0, 1))
	tab.Go(game + "&tools=")
	tab.ExpectMarked("reach", grid.Pt(0, 0), grid.Pt(1, 1))
	tab.Go("board=@...R/...../P*...&moves=5")
	tab.ExpectMarked("fatal", grid.Pt(1, 2))
	tab.Do("help")
	tab.Reads("Scrap kills robots, and you too")
}

func TestVersusSaysWhoseScoreIsWhoseAndWhyThereIsNoHint(t *testing.T) {
	tab := pagetest.Open(t, "mode=versus&board=@*R../...../P...R&moves=5")
	tab.Reads("Player 1: 1", "Player 2: 0")
	tab.Type("h")
	tab.Hears("no hints in Versus")
	if tab.Shows("hint") {
		t.Error("there is a button for it")
	}
}

func TestNewVersusGameIsNotDecidedByItsFirstMove(t *testing.T) {
	const versus = "mode=versus&robots=7&scrap=5&size=14x14"
	tab := pagetest.Open(t, "seed=33&"+versus)
	tab.Sees("seed=33&" + versus)
	for _, fair := range []string{"", "&fair=0"} {
		if seed, err := (robotwars.Game{}).ChooseSeed(tab.Link(versus+fair), 33, engine.Unpaced); seed == "33" || err != nil {
			t.Errorf("it chose the seed %s (%v)", seed, err)
		}
	}
	directions := grid.Directions()
	for range 100 {
		tab.Do("new")
		world := tab.Match().World().(*robots.World)
		if slices.ContainsFunc(directions[:], func(d grid.Direction) bool { return world.Foresee(robots.Move(d)).Wins }) {
			t.Errorf("%s is won at once", tab.Record())
		}
	}
}

func TestRobotsOutOfViewAreMarkedAtItsEdge(t *testing.T) {
	tab := pagetest.Open(t, "board=R....*./R..@.../..R..../......./...D..O")
	got := fmt.Sprint(tab.Page.View().Scene.EdgeMarks(grid.Pt(2, 1), grid.Pt(4, 3)))
	if want := "[{{2 1} up-left top top-robots-robot} {{3 3} down top top-robots-diagonal}]"; got != want {
		t.Errorf("the marks are %s", got)
	}
}
