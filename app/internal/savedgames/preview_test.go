package savedgames_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// pictures returns those of the rows that have got theirs.
func pictures(tab *pagetest.Tab) (made []*view.BoardPicture) {
	for _, button := range pagetest.Parts[view.Command](tab) {
		if button.Hooks["saved"] != "" && button.Board.Columns > 0 {
			made = append(made, button.Board)
		}
	}
	return made
}

func shows(picture *view.BoardPicture, kind string) bool {
	return slices.ContainsFunc(picture.Pieces, func(p view.PlacedSprite) bool { return strings.Contains(p.Class, kind) })
}

func TestRowsHaveAPictureTheStageAndTheScore(t *testing.T) {
	tab := pagetest.Open(t, "game=run&wave=3&board=@.*R./...../...##/...#R")
	tab.Type("5")
	tab.Go("game=rogue&v=2&seed=1")
	tab.Type("5")
	onScreen := view.NewBoardPicture(tab.Record().Game, tab.Match().World())
	tab.Go(sheltered)
	tab.Do("edit")
	tab.Choose("wall")
	tab.Click(2, 2)
	tab.ExpectSaved("Draft", "At turn 1 · Level 1 · 0 points", "At turn 1 · Wave 3 · 10 points")

	tab.Do("saved")
	made := pictures(tab)
	if len(made) != 3 || !shows(made[0], "wall") {
		t.Fatalf("the pictures are %v", made)
	}
	if !slices.Equal(made[1].Pieces, onScreen.Pieces) || !shows(made[1], "unseen") {
		t.Error("the dungeon's picture is not what its player knows")
	}
}

func save(tab *pagetest.Tab, l link.Link) { tab.Page.Saves.Autosave(l).Save(l, engine.Playing) }

func TestOnlyRowsThatAreShownAreReplayed(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	for seed := range 230 {
		save(tab, tab.Link(fmt.Sprint(quiet, "&moves=5&seed=", seed)))
	}
	tab.Do("saved")
	if got := len(pictures(tab)); got != 200 {
		t.Errorf("%d pictures at first", got)
	}
	tab.Do("older")
	if got := len(pictures(tab)); got != 230 || tab.Shows("older") {
		t.Errorf("%d pictures in the end", got)
	}
}

func TestLongGameHoldsUpNeitherTheListNorOtherPictures(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("5")
	tab.Browser.Sleep(time.Second)
	save(tab, tab.Link(quiet+"&turns=3000&moves="+strings.Repeat("5", 3000)+"&seed=2"))
	tab.Held, tab.Slow = true, true
	tab.Do("saved")
	for len(pictures(tab)) == 0 {
		if !tab.Step() {
			t.Fatal("no picture has come")
		}
	}
	tab.Reads("At turn 3000")
	if got := len(pictures(tab)); got != 1 {
		t.Errorf("%d pictures have come at once", got)
	}
	tab.Release()
	if got := len(pictures(tab)); got != 2 {
		t.Errorf("%d pictures in the end", got)
	}
}
