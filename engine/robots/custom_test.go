package robots_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// coward runs from the player, even off the board, and gives no reason.
var coward = robots.RobotType{
	Name: "coward", Label: "anxious robot", Symbol: 'C', Picture: "<svg/>",
	Chaser: robots.ChaserFunc(func(c robots.Chase) (grid.Direction, string) { return c.Player.Toward(c.Robot), "" }),
}

var customGame = robots.Game{}.With(rook).With(coward)

func TestALinkDealsCustomRobots(t *testing.T) {
	for link, want := range map[string][3]int{
		"":                       {3, 1, 1},
		"rook=3":                 {3, 3, 0},
		"seed=1&rook=3&robots=0": {0, 3, 0},
		"seed=1":                 {3, 0, 0},
		"board=@../.c./..k":      {0, 1, 1},
	} {
		session := enginetest.Open(t, customGame, link)
		counts := census(session.State().World)
		if got := [3]int{counts["robot"], counts["rook"], counts["coward"]}; got != want {
			t.Errorf("%q deals %v, want %v", link, got, want)
		}
		if again := enginetest.Open(t, customGame, session.Record().String()); !again.SameStart(session) {
			t.Errorf("%q came back as %s", link, again.Record())
		}
	}
}

func TestADealDependsOnlyOnTheRulesThatItsLinkNames(t *testing.T) {
	for link, other := range map[string]robots.Game{
		"seed=1&rook=2&coward=2":   robots.Game{}.With(coward).With(rook),
		"seed=1&rook=2&rules=rook": robots.Game{}.With(rook),
	} {
		if !enginetest.Open(t, customGame, link).SameStart(enginetest.Open(t, other, link)) {
			t.Errorf("%s is two games", link)
		}
	}
}

func TestSettingsOfferEveryTypeOfRobot(t *testing.T) {
	want := []string{"robots", "diagonal", "fast", "rook", "coward"}
	if got := customGame.RobotKeys(1); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	settings, err := customGame.ReadSettings(1, fields(t, "robots=0&rook=2&scrap=7"))
	if err != nil || settings.Scrap != 7 {
		t.Errorf("got %+v, %v", settings, err)
	}
	// The next game keeps a count of 0.
	none := engine.NewRecord(customGame, fields(t, "rook=0&coward=0"), "")
	if next := engine.NewRecord(customGame, none.Setup, ""); !maps.Equal(next.Setup, fields(t, "rook=0&coward=0")) {
		t.Errorf("the next game is %s", next)
	}
}

func TestACustomRobotIsDrawnAndExplained(t *testing.T) {
	kind := engine.Kind{Name: "coward", Label: "anxious robot", Symbol: 'C', Drawable: true, Picture: "<svg/>"}
	if !slices.Contains(customGame.Rules(1).Kinds(), kind) {
		t.Errorf("the kinds are %v", customGame.Rules(1).Kinds())
	}
	session := enginetest.Open(t, customGame, "board=@.C/.../...&moves=5")
	for got, want := range map[string]string{
		session.Events()[1].Explain(): "The anxious robot at column 3, row 1 heads right: that is how it moves. " +
			"The board ends there, so it stands still.",
		session.State().World.Look(grid.Pt(2, 0)): "An anxious robot at column 3, row 1: 2 right.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMistakeInACustomRobotIsNamed(t *testing.T) {
	calls := 0
	fickle := robots.ChaserFunc(func(robots.Chase) (grid.Direction, string) {
		calls++
		return grid.Cardinals()[calls%4], ""
	})
	for want, spoil := range map[string]func(*robots.RobotType){
		"two pieces have the name “wreck”":        func(r *robots.RobotType) { r.Name = "wreck" },
		"“walls” already has a meaning in links":  func(r *robots.RobotType) { r.Name = "walls" },
		"“board” already has a meaning in links":  func(r *robots.RobotType) { r.Name = "board" },
		"“robot” and “rook” both have the symbol": func(r *robots.RobotType) { r.Symbol = 'R' },
		"“floor” and “rook” both have the symbol": func(r *robots.RobotType) { r.Symbol = '.' },
		"“coward” and “rook” both":                func(r *robots.RobotType) { r.Symbol = 'C' },
		"has no Chaser":                           func(r *robots.RobotType) { r.Chaser = nil },
		"cannot take -1 steps":                    func(r *robots.RobotType) { r.Steps = -1 },
		"with no chance or memory":                func(r *robots.RobotType) { r.Chaser = fickle },
	} {
		spoilt := rook
		spoil(&spoilt)
		_, err := engine.Open(engine.NewRecord(robots.Game{}.With(coward).With(spoilt), nil, ""), engine.Unpaced)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACountOfCustomRobotsIsChecked(t *testing.T) {
	for link, want := range map[string]string{
		"rook=many":         "the count of rook needs a whole number",
		"rook=200":          "do not fit",
		"rook=0&robots=0":   "at least one robot",
		"board=@../.../...": "put an R, D, F, K or C on it",
	} {
		_, err := engine.Open(engine.NewRecord(customGame, fields(t, link), "1"), engine.Unpaced)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", link, err, want)
		}
	}
}

func TestAStepThatDoesNotExistRefusesTheMove(t *testing.T) {
	lost := rook
	lost.Chaser = robots.ChaserFunc(func(robots.Chase) (grid.Direction, string) { return 0, "" })
	session := enginetest.Open(t, robots.Game{}.With(lost), "board=@../.../..K")
	w := session.State().World.(*robots.World)
	stay := robots.Move(grid.Stay)
	err := session.Play(stay)
	if err == nil || !strings.Contains(err.Error(), "the rook at column 3, row 3 chose the direction 0") {
		t.Errorf("got %v", err)
	}
	if _, legal := robots.NewScout(w).Try(stay); legal || w.Foresee(stay).Legal {
		t.Error("the move is foreseen as legal")
	}
}

// The sprinter needs three steps to the player. The robot steps on a portal
// first, and may land in the sprinter's way.
func TestAMoveIsNotFatalIfATeleportCanSaveIt(t *testing.T) {
	sprinter := rook
	sprinter.Steps = 3
	start := enginetest.Open(t, robots.Game{}.With(sprinter), "board=@..K/O.../R...").State()
	w := start.World.(*robots.World)
	stay := robots.Move(grid.Stay)
	ends := map[engine.Status]bool{}
	for seed := range 50 {
		start.Dice = engine.NewDice(fmt.Sprint(seed))
		end, _, _ := engine.Step(start, stay)
		ends[end.Status()] = true
	}
	if !ends[engine.Won] || !ends[engine.Lost] {
		t.Fatalf("luck does not decide this board: %v", ends)
	}
	if outcome, _ := robots.NewScout(w).Try(stay); w.Foresee(stay).Fatal || outcome.OpenDraw == 0 {
		t.Errorf("foreseen as %+v, scouted as %+v", w.Foresee(stay), outcome)
	}
}
