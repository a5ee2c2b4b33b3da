package robotrun_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
	"robotworld/engine"
)

func expectEnding(t *testing.T, tab *pagetest.Tab, headline, mood, firstStep string) {
	t.Helper()
	for _, panel := range pagetest.Parts[view.Panel](tab) {
		if strings.HasPrefix(panel.Class, "ending") && (panel.Title != headline || panel.Class != "ending "+mood) {
			t.Errorf("the ending is %q (%s), want %q (%s)", panel.Title, panel.Class, headline, mood)
		}
	}
	if steps := tab.Ending(); steps[0] != firstStep {
		t.Errorf("the ending offers %v, want %s first", steps, firstStep)
	}
}

// playTenPoints plays a run that ends with one wreck.
func playTenPoints(tab *pagetest.Tab) {
	tab.Type("5")
	lose(tab)
}

func TestABeatenFriendIsTheHeadline(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=5&beat=9")
	playTenPoints(tab)
	expectEnding(t, tab, "You beat 9!", "won", "again")

	tab = pagetest.Open(t, "game=run&seed=5&beat=10")
	playTenPoints(tab)
	expectEnding(t, tab, "Run over", "lost", "retry")
	tab.Reads("1 more point would beat 10.")
}

func TestANewBestIsTheHeadline(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=5")
	playTenPoints(tab)
	expectEnding(t, tab, "Run over", "lost", "again")
	for seed, best := 6, 10; best == 10; seed++ {
		tab.Go(fmt.Sprint("game=run&seed=", seed))
		playTenPoints(tab)
		score, _ := strconv.Atoi(tab.Hook("score"))
		best = max(best, score)
	}
	expectEnding(t, tab, "A new best!", "won", "again")
}

func TestTheMainButtonOfAFriendsRunTakesUpTheChallenge(t *testing.T) {
	friend := pagetest.Open(t, "game=run&seed=5")
	playTenPoints(friend)

	tab := pagetest.Open(t, friend.Record().String())
	expectEnding(t, tab, "Can you beat 10?", "draw", "retry")
	tab.Do("retry")
	if l := tab.Match().Link(); l.Get(engine.BeatKey) != "10" || l.Record.Seed != "5" || tab.Hook("turn") != "0" {
		t.Errorf("the main button opened %v", l.Fields())
	}
}

func TestTheTableAddsUpToTheScore(t *testing.T) {
	for seed := range 20 {
		tab := pagetest.Open(t, fmt.Sprint("game=run&seed=", seed))
		tab.Type("555")
		lose(tab)
		if tally := pagetest.Parts[view.Tally](tab)[0]; strconv.Itoa(tally.Total()) != tab.Hook("score") {
			t.Errorf("seed %d: the table is %v, and the score %s", seed, tally, tab.Hook("score"))
		}
	}
}

func TestOneButtonNamesTheUpgradesAndExplainsThem(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=4&upgrades=leap,push")
	tab.Reads("Upgrades: Leap, Push")
	tab.Do("upgrades")
	tab.Reads("Your upgrades", "Push: Walk into a heap")
}
