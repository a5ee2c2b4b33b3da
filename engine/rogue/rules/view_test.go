package rules_test

import (
	"reflect"
	"slices"
	"strconv"
	"testing"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/internal/describe"
	"robotworld/engine/rogue/internal/travel"
	"robotworld/engine/rogue/internal/versions"
	"robotworld/engine/rogue/rules"
)

// roam explores dungeons of every version, fighting what comes near, and checks each round.
func roam(t *testing.T, check func(before, after *rules.World, events []engine.Event)) {
	t.Helper()
	for _, version := range versions.Released {
		for seed := range 4 {
			dice := engine.NewDice(strconv.Itoa(seed))
			w, _, err := version.Deal(nil, &dice)
			if err != nil {
				t.Fatal(err)
			}
			for n := 0; n < 300 && w.View().Status() == engine.Playing; n++ {
				next, events, err := w.Play(fightOrExplore(w.View()), &dice)
				if err != nil {
					t.Fatalf("seed %d, turn %d: %v", seed, n, err)
				}
				check(w, next, events)
				w = next
			}
		}
	}
}

func fightOrExplore(v rules.View) engine.Action {
	for _, d := range grid.Cardinals() {
		if c := v.ActorAt(v.Player().At.Step(d)); c != nil && c.Hostile() {
			return rules.Walk(d)
		}
	}
	action, err := travel.Explore(v).Continue(v)
	if err != nil {
		return rules.Wait
	}
	return action
}

// allThatIsTold gathers what the player is shown, and where he would be led.
func allThatIsTold(v rules.View, p grid.Point) []any {
	told := []any{describe.Board(v), describe.Survey(v), v.Dangers(), v.Lacks(content.Exit)}
	for _, version := range versions.Released {
		told = append(told, version.Describer.Goal(v), describe.Look(version.Describer, v, p))
	}
	for _, j := range []*travel.Journey{travel.Explore(v), travel.To(v, p)} {
		action, err := j.Continue(v)
		told = append(told, action, err)
	}
	return told
}

func TestViewsAndRoutesUseOnlyWhatThePlayerKnows(t *testing.T) {
	dice := engine.NewDice("secrets")
	kinds := []*rules.Kind{content.Dust, content.Dust, content.Wall, content.Spider, content.Rabbit, content.Potion, content.Stairs}
	roam(t, func(w, _ *rules.World, _ []engine.Event) {
		p := grid.Pt(dice.Roll(w.Level().Width()), dice.Roll(w.Level().Height()))
		other := rules.WithOtherSecrets(w, func() *rules.Kind { return kinds[dice.Roll(len(kinds))] })
		if got, want := allThatIsTold(other.View(), p), allThatIsTold(w.View(), p); !reflect.DeepEqual(got, want) {
			t.Fatalf("what is out of sight made a difference:\n%v\n%v", got[1:], want[1:])
		}
	})
}

func TestSquaresOutOfSightStayAsLastSeen(t *testing.T) {
	roam(t, func(before, after *rules.World, _ []engine.Event) {
		for p, now := range describe.Board(after.View()).All() {
			was := describe.Square(before.View(), p)
			switch {
			case depth(before) != depth(after):
			case now.Kinds == describe.Unseen && (now != was || now != engine.Square{Kinds: describe.Unseen}):
				t.Fatalf("%v was %+v and is now %+v", p, was, now)
			case now.Remembered && before.View().ActorAt(p) == nil && (now.Kinds != was.Kinds || now.HP != was.HP):
				t.Fatalf("%v changed out of sight, from %+v to %+v", p, was, now)
			}
		}
	})
}

func TestOnlyWhatIsSeenIsReported(t *testing.T) {
	roam(t, func(_, after *rules.World, events []engine.Event) {
		for _, e := range events {
			if cue := e.Cue(); cue.Kind != "" && (!after.View().Sees(cue.From) || !after.View().Sees(cue.To)) {
				t.Fatalf("out of sight: %s", e.Explain())
			}
		}
	})
}

func TestStairsLeadOneWayAndNoCreatureActsOnArrival(t *testing.T) {
	descents := 0
	roam(t, func(before, after *rules.World, _ []engine.Event) {
		if depth(after) == depth(before) {
			return
		}
		descents++
		player := after.View().Player()
		if depth(after) != depth(before)+1 || player.Creature != before.View().Player().Creature || after.Level().ThingsAt(player.At).Len() > 0 {
			t.Errorf("went from level %d to %d, and arrived as %+v", depth(before), depth(after), player)
		}
		found := slices.DeleteFunc(slices.Collect(after.Level().Actors()), rules.Placed.IsPlayer)
		if !slices.Equal(found, slices.Collect(rules.NextLevel(before).Actors())) {
			t.Error("a creature acted before the player had arrived")
		}
	})
	if descents == 0 {
		t.Error("no stairs were taken")
	}
}

func depth(w *rules.World) int {
	depth, _ := w.View().Depth()
	return depth
}
