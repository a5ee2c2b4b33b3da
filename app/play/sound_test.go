package play_test

import (
	"net/url"
	"reflect"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view/sound"
)

func TestEachGameSoundsItsTurnsButNotItsOpening(t *testing.T) {
	for _, link := range []string{pagetest.Sheltered + "&moves=5", pagetest.Larder, "game=run&seed=1"} {
		tab := pagetest.Open(t, link)
		before := len(tab.Sounds)
		tab.Type("5u")
		if before != 0 || len(tab.Sounds) != 1 {
			t.Errorf("%s made %d sounds on opening, and %d for a move and an undo", link, before, len(tab.Sounds)-before)
		}
	}
}

func TestAStepAWinAndALossSoundDifferent(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Sheltered)
	tab.Type("555u6")
	step, win, loss := tab.Sounds[1], tab.Sounds[2], tab.Sounds[3]
	if !reflect.DeepEqual(tab.Sounds[0], step) || reflect.DeepEqual(step, win) || reflect.DeepEqual(step, loss) || reflect.DeepEqual(win, loss) {
		t.Errorf("two steps, a win and a loss sound like %v", tab.Sounds)
	}
}

func TestSoundIsOffInAFrameAndTheSwitchIsRemembered(t *testing.T) {
	for _, framed := range []bool{false, true} {
		b := pagetest.NewBrowser(t)
		b.Site.Framed = framed
		tab := b.Open(pagetest.Quiet)
		for _, want := range []bool{!framed, framed} {
			tab.Sounds = nil
			tab.Type("5")
			tab.Do("menu")
			button, _ := tab.Button("sound")
			if heard := tab.Sounds != nil; heard != want || (button.Pressed == "true") != want {
				t.Errorf("framed: %v, heard: %v, pressed: %s", framed, heard, button.Pressed)
			}
			tab.Do("sound")
			tab.Reload()
		}
	}
}

func TestATeachersTrialKeepsQuietIfSoundIsOff(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Sheltered)
	tab.Do("sound", "close", "assignment", "add-open", "try")
	tab.Enter("Your student ID", "ana")
	tab.OpenTask(1)
	tab.Win()
	if len(tab.Sounds) > 0 {
		t.Errorf("the trial has played %d sounds", len(tab.Sounds))
	}
}

func TestANearMissOfATaskGetsNoFanfare(t *testing.T) {
	tones := map[string]int{}
	for _, moves := range []string{"28", "528"} {
		tab := pagetest.Open(t, "assignment=A&student=ana&task1="+url.QueryEscape("board=R%23*.@/%23..../.....&within=0"))
		tab.Type(moves)
		if tab.Hook("status") != "won" {
			t.Fatalf("%s does not win", moves)
		}
		tones[moves] = len(tab.Sounds[len(tab.Sounds)-1])
	}
	if tones["528"] != tones["28"]-len(sound.Fanfare()) {
		t.Errorf("the last moves have so many tones: %v", tones)
	}
}
