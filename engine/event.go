package engine

import (
	"slices"
	"strings"

	"robotworld/engine/grid"
)

// PieceID tells one piece from the others for as long as it is in the game.
type PieceID int

// Effect is a way of drawing an event.
type Effect uint8

// The effects. Slide and Teleport lead a piece from Cue.From to Cue.To.
const (
	NoEffect Effect = iota
	Slide
	Teleport
	Destroy // the piece ends on To
	Hit     // the piece on From damages what is on To
	Miss    // the piece on From strikes To in vain
)

// Cue holds the facts of an event, so that nobody has to read them out of its words.
type Cue struct {
	Effect   Effect
	Piece    PieceID
	Kind     string // the piece's [Kind] name
	From, To grid.Point

	// PlainStep marks an ordinary step of the player. A log may join turns that have nothing else to tell.
	PlainStep bool

	// These two are for an event that one piece may cause several times in a
	// turn, as a blast hits all round it. Other events leave them out.
	Doer   PieceID // the piece that caused it
	Teller GroupTeller
}

// GroupTeller tells alike events together, with the number of pieces that caused them.
type GroupTeller interface {
	// TellBy is [Event.Tell] for n times by so many doers: "a beetle kills 2 spiders".
	TellBy(doers, n int) string
}

// Narrate tells a turn in one sentence, counting events that read alike
// together. It returns "" when nothing is worth telling.
func Narrate(events []Event) string { return groupAlike(events).sentence() }

// story is the events of a turn that are worth telling.
type story []eventGroup

// eventGroup is some events that read alike.
type eventGroup struct {
	clause string // for one of them
	events []Event
}

func groupAlike(events []Event) (groups story) {
	for _, event := range events {
		clause := event.Tell(1)
		if clause == "" {
			continue
		}
		if i := slices.IndexFunc(groups, func(g eventGroup) bool { return g.clause == clause }); i >= 0 {
			groups[i].events = append(groups[i].events, event)
		} else {
			groups = append(groups, eventGroup{clause, []Event{event}})
		}
	}
	return groups
}

func (s story) sentence() string {
	clauses := make([]string, len(s))
	for i, group := range s {
		clauses[i] = group.tell()
	}
	return Sentence(strings.Join(clauses, "; "))
}

func (s story) isPlainStep() bool { return len(s) == 1 && s[0].events[0].Cue().PlainStep }

func (g eventGroup) tell() string {
	if len(g.events) == 1 {
		return g.clause
	}
	first := g.events[0]
	teller := first.Cue().Teller
	if teller == nil {
		return first.Tell(len(g.events))
	}
	doers := map[PieceID]bool{}
	for _, event := range g.events {
		doers[event.Cue().Doer] = true
	}
	return teller.TellBy(len(doers), len(g.events))
}
