package robots

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

const inCorners = "corners"

// portalPlan is a value of the portals key that has been read.
type portalPlan struct {
	fixed    []grid.Point
	random   int
	spelling string // the one way that links write this plan
}

func (p portalPlan) count() int { return len(p.fixed) + p.random }

func readPortals(text string, width, height int) (portalPlan, error) {
	if text == inCorners {
		right, bottom := width-1, height-1
		corners := []grid.Point{grid.Pt(0, 0), grid.Pt(right, 0), grid.Pt(0, bottom), grid.Pt(right, bottom)}
		return portalPlan{fixed: corners, spelling: inCorners}, nil
	}
	if count, ok := readNumber(text); ok {
		return portalPlan{random: count, spelling: strconv.Itoa(count)}, nil
	}
	return readPortalSquares(text, width, height)
}

func readPortalSquares(text string, width, height int) (portalPlan, error) {
	var squares []grid.Point
	for name := range strings.SplitSeq(text, ",") {
		p, ok := readPair(name, ".")
		if !ok {
			return portalPlan{}, fmt.Errorf("portals needs “corners”, a count that fits on the board, or squares such as 2.3,8.8, not %s", engine.Quote(text))
		}
		if p.X >= width || p.Y >= height {
			return portalPlan{}, fmt.Errorf("the portal at %s is off the board, whose squares run from 0.0 to %d.%d", engine.Quote(name), width-1, height-1)
		}
		squares = append(squares, p)
	}
	slices.SortFunc(squares, readingOrder)
	squares = slices.Compact(squares)
	names := make([]string, len(squares))
	for i, p := range squares {
		names[i] = fmt.Sprintf("%d.%d", p.X, p.Y)
	}
	return portalPlan{fixed: squares, spelling: strings.Join(names, ",")}, nil
}
