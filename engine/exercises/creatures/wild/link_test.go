package wild

import (
	"errors"
	"testing"

	"robotworld/engine/grid"
)

// shared is a link that a browser has written. It must open the same game for good.
const shared = "loose1-FMRRCsIwDAbg2_RR1izLfh9ymC5NoODsMCh4e_Hly_epQTsdgVrSvWvdFhYmWmqx2V3FmlA_6tbWMLnv6xbW2FC628" +
	"gxn6nEEAbAgr8ASoyHa16j--t2fcs5P55KJCLyCwAA__8z"

func TestSharedGameStaysTheSame(t *testing.T) {
	_, session, err := Open(shared)
	if err != nil {
		t.Fatal(err)
	}
	board := session.State().World.Board()
	for _, at := range []grid.Point{grid.Pt(10, 2), grid.Pt(10, 3), grid.Pt(2, 5)} {
		if got := board.At(at).Top(); got != "spider" {
			t.Errorf("after %d turns %v has %q, and no spider", session.Len(), at, got)
		}
	}
}

func TestDecisionsMustFitTheMoves(t *testing.T) {
	fields, err := unpack(shared)
	if err != nil {
		t.Fatal(err)
	}
	right := fields[decisionsKey]
	for _, wrong := range []string{right[:len(right)-1], right + "5", "9" + right[1:], "x" + right[1:]} {
		fields[decisionsKey] = wrong
		if _, _, err := Open(pack(fields)); !errors.Is(err, errDecisions) {
			t.Errorf("the decisions %s give %v", wrong, err)
		}
	}
}
