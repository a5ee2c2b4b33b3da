package exercises

import (
	"strings"
	"testing"

	"robotworld/engine"
)

// notesItsSeeds is a grader that notes each seed that it deals, and asks one question.
type notesItsSeeds struct{ seeds *[]string }

func (g notesItsSeeds) Deal(seed string, _ engine.Pace) (Test, error) {
	*g.seeds = append(*g.seeds, seed)
	return func(p *Program, _ Standard) (string, error) { return "", g.Run(p, "") }, nil
}

func (notesItsSeeds) Run(p *Program, _ Case) error {
	_, err := Ask[int](p, []string{"a"})
	return err
}

func TestAMarkerDealsOnceGivesFourTimesTheStepsAndKeepsNoOutput(t *testing.T) {
	var seeds []string
	e := Exercise{File: &File{Name: "mine.py"}, Budget: Budget{Question: 10, Check: 25}, Grader: notesItsSeeds{&seeds}}
	marker, _ := e.Marker(WorkshopSecret, engine.Unpaced)
	channel := &scripted{reply: `{"answers":[1],"output":"every hidden case"}`}
	attempt := Attempt{Channel: channel, Pace: engine.Unpaced}
	marked, _ := marker.Mark(attempt)
	_, _ = marker.Mark(attempt)
	checked, _ := e.Check(attempt, WorkshopSecret)

	if marked.Result != Passed || marked.Output != "" || checked.Output == "" {
		t.Errorf("marking gives %+v, and the workshop %+v", marked, checked)
	}
	if !strings.Contains(channel.requests[1], `"steps":40,"allSteps":100`) ||
		!strings.Contains(channel.requests[2], `"steps":10,"allSteps":25`) {
		t.Errorf("the requests are %q", channel.requests)
	}
	if len(seeds) != 2 || !IsHidden(seeds[0]) || IsHidden(seeds[1]) {
		t.Errorf("even with the workshop's own word, marking must deal other cases, and once: %q", seeds)
	}
}
