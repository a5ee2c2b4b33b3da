package solver_test

import (
	"slices"
	"testing"

	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

func TestFairPresetsDealASureWinOfGoodPar(t *testing.T) {
	for _, preset := range robots.Presets() {
		for firstSeed := 0; preset.Fair && firstSeed < 2000; firstSeed += 100 {
			setup := preset.Settings.Fields()
			seed, solution, err := fairDeal(setup, firstSeed, engine.Unpaced)
			if err != nil || len(solution.Moves) < solver.GoodPar {
				t.Fatalf("%s from seed %d: got %+v, %v", preset.Name, firstSeed, solution, err)
			}
			again := solve(t, open(t, setup.String()+"&seed="+seed).State())
			if !slices.Equal(again.Moves, solution.Moves) {
				t.Fatalf("%s: seed %s does not deal the board that was solved", preset.Name, seed)
			}
		}
	}
}

func TestShortSureWinIsBetterThanNone(t *testing.T) {
	_, solution, err := fairDeal(engine.Fields{"size": "3x3", "robots": "1", "portals": "0"}, 1, engine.Unpaced)
	if err != nil || solution.Answer != solver.SureWin {
		t.Errorf("got %+v, %v", solution, err)
	}
}

func TestFirstSeedIsDealtWhenNoneIsFair(t *testing.T) {
	for _, c := range []struct {
		setup engine.Fields
		want  solver.Answer
	}{
		{engine.Fields{"robots": "1", "scrap": "0"}, solver.NoSureWin},
		{engine.Fields{"mode": "versus"}, solver.Unknown},
	} {
		seed, solution, err := fairDeal(c.setup, 7, engine.Unpaced)
		if seed != "7" || solution.Answer != c.want || err != nil {
			t.Errorf("%s: got seed %s, %+v, %v", c.setup, seed, solution, err)
		}
	}
}

func TestFairDealRefusesWhatDoesNotFit(t *testing.T) {
	if _, _, err := fairDeal(engine.Fields{"robots": "500"}, 1, engine.Unpaced); err == nil {
		t.Error("500 robots were dealt on a classic board")
	}
}
