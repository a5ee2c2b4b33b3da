package robots

import (
	"cmp"
	"fmt"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/stable"
)

// Board returns the kinds on each square, top first.
func (w *World) Board() grid.Grid[engine.Square] {
	board := grid.New[engine.Square](w.layout.ground.Width(), w.layout.ground.Height())
	w.eachThing(func(p grid.Point, kind engine.Kind) {
		kinds := kind.Name
		if below := board.At(p).Kinds; below != "" {
			kinds += " " + below
		}
		board.Set(p, engine.Square{Kinds: kinds})
	})
	return board
}

// Observe implements [engine.World]. RobotWars has no secret but the dice,
// which are no part of a world, so an agent is given the *World itself.
func (w *World) Observe() engine.Observation { return w }

// Symbols returns the position as board text has it. That has no wrecks, so a
// destroyed player is drawn whole.
func (w *World) Symbols() grid.Grid[rune] {
	symbols := grid.Filled(w.layout.ground.Width(), w.layout.ground.Height(), grid.Empty)
	w.eachThing(func(p grid.Point, kind engine.Kind) { symbols.Set(p, kind.Symbol) })
	for i, p := range w.players {
		symbols.Set(p.at, playerKinds[i].Symbol)
	}
	return symbols
}

// eachThing visits everything on the board, from the ground up.
func (w *World) eachThing(visit func(grid.Point, engine.Kind)) {
	for p, ground := range w.layout.ground.All() {
		if ground != floor {
			visit(p, groundKinds[ground])
		}
	}
	for _, pile := range w.piles {
		visit(pile, scrapKind)
	}
	for _, r := range w.robots {
		visit(r.at, w.typeOf(r).kind())
	}
	for i, p := range w.players {
		if p.wrecked() {
			visit(p.at, wreckKind)
		} else {
			visit(p.at, playerKinds[i])
		}
	}
}

var groundKinds = [...]engine.Kind{scrap: scrapKind, portal: portalKind, wall: wallKind}

// Look tells what is on p and where that is, seen from the mover. It gives no
// warning, because a teacher may switch the danger marks off.
func (w *World) Look(p grid.Point) string {
	if !w.layout.ground.Contains(p) {
		return "That is off the board."
	}
	var names []string
	for i, player := range w.players {
		if player.at == p && player.wrecked() {
			names = append(names, "a "+wreckKind.Label)
		} else if player.at == p {
			names = append(names, w.nameOf(i).String())
		}
	}
	if r, ok := w.robotAt(p); ok {
		names = append(names, engine.WithArticle(w.typeOf(r).Label))
	}
	if ground := w.groundAt(p); ground != floor {
		names = append(names, "a "+groundKinds[ground].Label)
	}
	text := cmp.Or(strings.Join(names, " and "), "empty") + " at " + p.Place()
	if p != w.Player() {
		text += ": " + w.Player().Bearing(p)
	}
	return engine.Sentence(text)
}

// How many of a sort a survey reads out; more would be too long to listen to.
const (
	surveyedRobots = 6
	surveyedOthers = 4
)

// Survey reads out the nearest robots, portals, scrap and walls, as seen from the mover.
func (w *World) Survey() string {
	here := w.Player()
	sentences := []string{fmt.Sprintf("%s at %s", w.nameOf(w.mover).does("stand"), here.Place())}
	if other := 1 - w.mover; len(w.players) > 1 {
		sentences = append(sentences, fmt.Sprintf("%s is %s", w.nameOf(other), here.Bearing(w.players[other].at)))
	}
	squares := map[string][]grid.Point{}
	w.eachThing(func(p grid.Point, kind engine.Kind) { squares[kind.Name] = append(squares[kind.Name], p) })
	var robots []grid.Point
	for _, r := range w.robots {
		robots = append(robots, r.at)
	}
	sentences = append(sentences, w.listNearest(plainRobot.Label, robots, surveyedRobots))
	for _, kind := range []engine.Kind{portalKind, scrapKind, wallKind} {
		if found := squares[kind.Name]; len(found) > 0 {
			sentences = append(sentences, w.listNearest(kind.Label, found, surveyedOthers))
		}
	}
	for i, sentence := range sentences {
		sentences[i] = engine.Sentence(sentence)
	}
	return strings.Join(sentences, " ")
}

// listNearest counts the squares and gives the bearings of the nearest.
func (w *World) listNearest(noun string, squares []grid.Point, most int) string {
	if len(squares) == 0 {
		return "no " + noun + "s"
	}
	here := w.Player()
	heading := engine.Count(len(squares), noun)
	stable.Sort(squares, func(p, q grid.Point) int { return here.KingSteps(p) - here.KingSteps(q) })
	if len(squares) > most {
		heading = fmt.Sprint(heading, ", the nearest ", most)
		squares = squares[:most]
	}
	bearings := make([]string, len(squares))
	for i, p := range squares {
		bearings[i] = here.Bearing(p)
		if r, ok := w.robotAt(p); ok && w.typeOf(r).Label != noun {
			bearings[i] = engine.WithArticle(w.typeOf(r).Label) + " " + bearings[i]
		}
	}
	return heading + ": " + strings.Join(bearings, "; ")
}
