package scores_test

import (
	"strconv"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/scores"
	"robotworld/engine"
	"robotworld/engine/rogue"
)

func TestNewRulesPushOutNoRecordOfOlderOnes(t *testing.T) {
	store := scores.Store{Notes: pagetest.Open(t, pagetest.Quiet).Page.Saves.Notes, Game: rogue.Game{}}
	finish := func(version, score int) {
		start := engine.Record{Game: store.Game, Version: version, Seed: strconv.Itoa(score)}
		end := start
		end.Moves = "5"
		before := scores.Position{Entry: scores.Entry{Record: start}}
		store.Follow(before, scores.Position{Entry: scores.Entry{Score: score, Record: end}, Over: true})
	}
	finish(1, 7)
	for score := range 12 {
		finish(2, 100+score)
	}
	older, newer := store.Best(1), store.Best(2)
	if len(older) != 1 || older[0].Score != 7 || len(newer) != 10 || newer[9].Score != 102 {
		t.Errorf("version 1 has %v, and version 2 %v", older, newer)
	}
}
