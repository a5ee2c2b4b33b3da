package robots_test

import (
	"maps"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

func deal(setup engine.Fields) (engine.World, error) {
	game := robots.Game{}
	dice := engine.NewDice("0")
	world, _, err := game.Rules(1).Deal(game.Rules(1).Setup(setup), &dice)
	return world, err
}

func fields(t *testing.T, link string) engine.Fields {
	t.Helper()
	fields, err := engine.ParseFields(link)
	if err != nil {
		t.Fatal(err)
	}
	return fields
}

func TestDealHasWhatWasAskedFor(t *testing.T) {
	for link, want := range map[string]map[string]int{
		"":                                   {"player": 1, "robot": 3, "scrap": 3, "portal": 4, "": 133},
		"size=3x3&robots=4&scrap=0":          {"player": 1, "robot": 4, "portal": 4},
		"size=4x3&robots=0&fast=1&portals=0": {"player": 1, "fast": 1, "scrap": 3, "": 7},
		"size=80x80&robots=6392":             {"player": 1, "robot": 6392, "scrap": 3, "portal": 4},
		"diagonal=2&walls=5&portals=7&mode=coop": {
			"player": 1, "player2": 1, "robot": 3, "diagonal": 2, "scrap": 3, "wall": 5, "portal": 7, "": 122,
		},
		"board=@../.../..R&size=1x1&robots=-1": {"player": 1, "robot": 1, "": 7},
	} {
		if got := census(openWorld(t, link)); !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", link, got, want)
		}
	}
}

func TestPortalsLieWhereTheyAreNamed(t *testing.T) {
	for link, squares := range map[string][]grid.Point{
		"size=5x9":                     {grid.Pt(0, 0), grid.Pt(4, 0), grid.Pt(0, 8), grid.Pt(4, 8)},
		"size=5x9&portals=2.3,4.8,2.3": {grid.Pt(2, 3), grid.Pt(4, 8)},
		"portals=0.11":                 {grid.Pt(0, 11)},
	} {
		w := openWorld(t, link)
		for _, p := range squares {
			if w.Board().At(p).Kinds != "portal" || census(w)["portal"] != len(squares) {
				t.Errorf("%s: the portals are not on %v alone", link, squares)
			}
		}
	}
}

func TestSetupIsRefusedWithItsCause(t *testing.T) {
	for link, cause := range map[string]string{
		"size=2x12":                     "3 to 80",
		"size=81x12":                    "3 to 80",
		"size=99999999999999999999x3":   "3 to 80",
		"size=12":                       "such as 12x12",
		"robots=-1":                     "“-1”",
		"walls=99999999999999999999":    "count of walls",
		"fast=some":                     "“some”",
		"robots=0":                      "at least one robot",
		"size=3x3&robots=2":             "need 10 squares",
		"size=3x3&robots=1&mode=versus": "need 10 squares",
		"portals=200":                   "do not fit",
		"portals=-2":                    "“-2”",
		"portals=1.1,x":                 "such as 2.3,8.8",
		"portals=1.12":                  "off the board",
		"mode=team":                     "solo, coop or versus",
		"board=@../.../..R&mode=team":   "solo, coop or versus",
		"board=@../.../..R&mode=versus": "no second player",
		"board=@P./.../..R&mode=solo":   "the board has two",
		"board=":                        "no rows",
		"board=P../.../..R":             "no player",
		"board=@../.../..*":             "no robot",
		"board=@../.../.@R":             "line 3, column 2: too many players",
		"board=@P./P../..R":             "line 2, column 1: too many players",
	} {
		if _, err := deal(fields(t, link)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", link, err, cause)
		}
	}
}

func TestSetupHasOneSpelling(t *testing.T) {
	for link, want := range map[string]string{
		"size=12x12&robots=3&fast=0&portals=Corners&mode=solo&title=x": "",
		"size=20X20&robots=":                   "size=20x20",
		"size=20+×+20&scrap=04":                "scrap=4&size=20x20",
		"portals=8.8,+2.3&mode=Co-op":          "mode=coop&portals=2.3,8.8",
		"board=@../.../..R&mode=solo&size=5x5": "board=@../.../..R",
		"board=@P./.../..R&mode=coop":          "board=@P./.../..R",
		"board=@P./.../..R&mode=VERSUS":        "mode=versus&board=@P./.../..R",
		"size=wide&title=x":                    "size=wide",
	} {
		if got := (robots.Game{}).Rules(1).Setup(fields(t, link)).String(); got != want {
			t.Errorf("%s: got %q, want %q", link, got, want)
		}
	}
}

func TestPresetsSurviveALink(t *testing.T) {
	for _, preset := range robots.Presets() {
		if got, err := (robots.Game{}).ReadSettings(1, preset.Settings.Fields()); err != nil || got != preset.Settings {
			t.Errorf("%s: got %+v, %v", preset.Name, got, err)
		}
	}
}

func TestUnreadableMoveIsNamed(t *testing.T) {
	for _, moves := range []string{"0", "x", "é"} {
		_, _, err := (robots.Game{}).Rules(1).ReadMove(moves + "5")
		if err == nil || !strings.Contains(err.Error(), engine.Quote(moves)) {
			t.Errorf("%s: got %v", moves, err)
		}
	}
}

// Any board that is dealt can be written out, read again and played.
func FuzzDealBoard(f *testing.F) {
	boards := []string{
		"R.R/.@./...", "Title\r\n4 3\r\n@ op\r\n\r\ndf*#\r\n", "@OR/OOF/OOR", "\xff\xfe@\x00",
		"99 99\n@R", "",
	}
	for _, board := range boards {
		f.Add(board, "")
		f.Add(board, "versus")
	}
	f.Fuzz(func(t *testing.T, board, mode string) {
		world, err := deal(engine.Fields{"board": board, "mode": mode})
		if err != nil {
			return
		}
		again, err := deal(engine.Fields{"board": grid.WriteText(world.Symbols()), "mode": mode})
		if err != nil || !grid.Equal(world.Board(), again.Board()) {
			t.Fatalf("%q does not read back: %v", board, err)
		}
		state := engine.State{World: world}
		for _, d := range grid.Directions() {
			state, _, _ = engine.Step(state, robots.Move(d))
			if state.World.Survey() == "" || (state.Verdict() == "") != (state.Status() == engine.Playing) {
				t.Fatalf("%q is not described after moving %s", board, d)
			}
		}
	})
}
