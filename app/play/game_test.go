package play_test

import (
	"slices"
	"testing"

	"robotworld/app/internal/pagetest"
)

func TestAGameWithOnlyDefaultsHasAllThatThePageOffers(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Games = append(b.Games, corridorPage{})
	tab := b.Open("")
	tab.Do("game-corridor")
	tab.Hears("Walk to the right.")
	tab.Type("66")
	tab.Do("undo", "help")
	tab.Reads("How to play The Corridor", "Walk to the end")
	tab.Reload()
	if got := tab.Record(); got.Moves != "f" || got.Redo != "f" {
		t.Fatalf("a reload gives %s", got)
	}
	tab.Type("66")
	if got := tab.Ending(); tab.Hook("status") != "won" || !slices.Equal(got, []string{"again", "retry", "result"}) {
		t.Errorf("the game is %s, and its ending offers %v", tab.Hook("status"), got)
	}

	tab.Go("assignment=Walk&task1=game%3Dcorridor&student=ana")
	tab.Type("666")
	tab.ExpectTasks("won")
}
