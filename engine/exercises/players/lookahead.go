package players

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/robots"
)

// This file has the lessons in which a player must do as well as the reference player.

// How many positions a search may come to.
const (
	// A board is dealt only if its search is small, since a student's Python is slow.
	smallSearch = 200
	// A player may have strayed far from that, and its mistake is still to be found.
	largeSearch = 20_000
)

// longestWin is the most moves that a dealt board needs. The steps' texts say so.
const longestWin = 8

// quickWins asks for the shortest win, from a position that is some moves from one.
type quickWins struct{ moves [kinds]int }

func (q quickWins) deal(seed int) *game {
	g := classicGame(seed)
	g.turns = q.moves[seed%kinds]
	win := search(g.classic(), smallSearch).win
	if len(win) < g.turns {
		return nil
	}
	for _, m := range win[:len(win)-g.turns] {
		_ = g.session.Play(m) // the search has tried it
	}
	if !isNarrow(g.classic(), g.turns) {
		return nil
	}
	return g
}

// isNarrow reports whether the shortest win is not found by chance: most safe moves miss it, and some win later.
func isNarrow(world *robots.World, par int) bool {
	var safe, right, slower int
	for _, m := range allMoves() {
		outlook := world.Foresee(m)
		if !outlook.Legal || outlook.Fatal {
			continue
		}
		safe++
		switch win := (move{world, m}).prospectAfter(smallSearch).win; {
		case outlook.Wins || win != nil && len(win) < par:
			right++
		case win != nil:
			slower++
		}
	}
	return 3*right <= safe && slower >= right
}

// winsWithin reports whether a move begins a sure win of at most so many moves.
func winsWithin(m move, moves int) bool {
	if m.outlook().Wins {
		return true
	}
	if moves == 1 {
		return false
	}
	win := m.prospectAfter(largeSearch).win
	return win != nil && len(win) < moves
}

// prospectAfter has neither a win nor a portal if the move ends the game or is a jump.
func (m move) prospectAfter(most int) prospect {
	if outlook := m.outlook(); outlook.Fatal || outlook.Teleports || outlook.Wins {
		return prospect{known: true}
	}
	after, _, _ := m.before.Play(m.action, new(engine.Dice)) // it is legal
	return search(after.(*robots.World), most)
}

func (quickWins) judge(games []*game, _ engine.Pace) (string, error) {
	for _, g := range games {
		for i, m := range g.moves {
			left := g.turns - i
			if winsWithin(m, left) {
				continue
			}
			return "", g.mistake(i, search(m.classic(), largeSearch).win[0], exercises.Failure{
				Mistake: "slow-win",
				Message: fmt.Sprintf("That would have won in %s.", engine.Count(left, "move")),
				Rule:    "Where there is a win, choose the move that begins the shortest one.",
			})
		}
	}
	return fmt.Sprintf("Your player won all %d games in the fewest moves.", len(games)), nil
}

// sureWins asks for a win, however slow, on boards that can be won without luck.
// With portals it also asks for a jump, on boards that cannot.
type sureWins struct{ portals bool }

func (s sureWins) deal(seed int) *game {
	const shortestWin, nearPortal, farPortal = 5, 3, 4
	g := classicGame(seed)
	p := search(g.classic(), smallSearch)
	suits := len(p.win) >= shortestWin && len(p.win) <= longestWin
	switch kind := seed % kinds; {
	case s.portals && kind > 0:
		suits = p.win == nil && len(p.portal) >= farPortal && len(p.portal) <= longestWin
	case kind == 0: // a portal tempts
		suits = suits && p.portal != nil && len(p.portal) <= nearPortal
	}
	if !suits {
		return nil
	}
	return g
}

func (sureWins) judge(games []*game, pace engine.Pace) (string, error) {
	jumps := 0
	for _, g := range games {
		last := g.moves[len(g.moves)-1].outlook()
		if last.Wins {
			continue
		}
		start := search(g.moves[0].classic(), smallSearch)
		if start.win == nil && last.Teleports {
			jumps++
			continue
		}
		return "", findMistake(g, start, pace)
	}
	passed := fmt.Sprintf("Like the reference player, yours won all %d games that need no luck", len(games)-jumps)
	if jumps > 0 {
		passed += fmt.Sprintf(", and reached a portal in the other %d", jumps)
	}
	return passed + ".", nil
}

// findMistake returns the failure of the first move that threw away what the start had offered.
func findMistake(g *game, before prospect, pace engine.Pace) error {
	for i, m := range g.moves {
		if err := pace(i, len(g.moves)); err != nil {
			return err
		}
		after := m.prospectAfter(largeSearch)
		switch {
		case before.win != nil && after.known && after.win == nil:
			return g.mistake(i, before.win[0], exercises.Failure{
				Mistake: "win-lost",
				Message: fmt.Sprintf("That led to a sure win in %s. After your player's move there is none.",
					engine.Count(len(before.win), "move")),
				Rule: "Search until you find a win. A move onto a portal is never sure, so leave it out of the search.",
			})
		case before.win == nil && before.portal != nil && after.known && after.portal == nil:
			return g.mistake(i, before.portal[0], exercises.Failure{
				Mistake: "portal-lost",
				Message: fmt.Sprintf("That led onto a portal in %s. After your player's move there is no way out.",
					engine.Count(len(before.portal), "move")),
				Rule: "Where there is no sure win, a portal is the only chance, so take the shortest safe way to one.",
			})
		}
		before = after
	}
	return g.place(&exercises.Failure{
		Mistake: "no-progress",
		Message: fmt.Sprintf("After %d moves your player has neither won nor jumped.", len(g.moves)),
		Rule:    "Follow a shortest line, or your player may go round in circles.",
		Boards:  []exercises.Board{g.boardOf("The start", g.moves[0].before), g.board()},
	})
}
