package players

import (
	"fmt"
	"slices"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// This file has the lessons that need only the outlook of the next move.

// classicTurns is more than a game of the reference player lasts.
const classicTurns = 30

// classicGame ends with a jump, since luck is not graded.
func classicGame(seed int) *game {
	g := newGame(robots.Game{}, nil, seed, classicTurns)
	g.enough = func(last move, _ engine.World) bool { return last.outlook().Teleports }
	return g
}

func (g *game) classic() *robots.World { return g.world().(*robots.World) }

func (m move) classic() *robots.World { return m.before.(*robots.World) }

// outlook is for a move that has been played, and so is one of RobotWars.
func (m move) outlook() robots.Outlook { return m.classic().Foresee(m.action.(robots.Move)) }

// legalMoves begins each game at an edge. Any move that is refused ends a check.
type legalMoves struct{}

func (legalMoves) deal(seed int) *game {
	g := classicGame(seed)
	edge := grid.Cardinals()[seed%kinds]
	if g.classic().Foresee(robots.Move(edge)).Legal || !search(g.classic(), smallSearch).known {
		return nil
	}
	return g
}

var errNeverSteps = &exercises.Failure{
	Mistake: "never-steps",
	Message: "Your player stayed on its square in every turn of every game.",
	Rule:    "Staying is always legal, so it shows nothing. Look at the outlooks, and take a legal step.",
}

// judge asks for one real step, since staying is always legal. In a single game it may be right to stay.
func (legalMoves) judge(games []*game, _ engine.Pace) (string, error) {
	if len(games) > 1 && !slices.ContainsFunc(games, (*game).hasStep) {
		return "", errNeverSteps
	}
	return "Every move was legal. " + tellWins(games), nil
}

func (g *game) hasStep() bool {
	return slices.ContainsFunc(g.moves, func(m move) bool { return m.action != robots.Move(grid.Stay) })
}

// safeMoves asks that no game is lost by a move that was sure to lose it.
type safeMoves struct{}

// deal begins where the player is in danger on some squares, in the first kind of game on his own.
func (safeMoves) deal(seed int) *game {
	g := classicGame(seed)
	_, canLive := firstMove(g.classic(), isSafe)
	_, canDie := firstMove(g.classic(), func(o robots.Outlook) bool { return o.Fatal })
	mayStay := !g.classic().Foresee(robots.Move(grid.Stay)).Fatal
	if !canLive || !canDie || seed%kinds == 0 && mayStay || !search(g.classic(), smallSearch).known {
		return nil
	}
	return g
}

func isSafe(outlook robots.Outlook) bool { return !outlook.Fatal }

func (safeMoves) judge(games []*game, _ engine.Pace) (string, error) {
	for _, g := range games {
		if err := checkLastMoveSafe(g); err != nil {
			return "", err
		}
	}
	return "No fatal move was made while there was a safe one. " + tellWins(games), nil
}

func checkLastMoveSafe(g *game) error {
	last := len(g.moves) - 1
	better, found := firstMove(g.moves[last].classic(), isSafe)
	if !found || !g.moves[last].outlook().Fatal {
		return nil
	}
	return g.mistake(last, better, exercises.Failure{
		Mistake: "fatal-move",
		Message: "That was sure to be fatal.",
		Rule:    "Choose a fatal move only when every legal move is fatal.",
	})
}

func tellWins(games []*game) string {
	wins := 0
	for _, g := range games {
		if g.moves[len(g.moves)-1].outlook().Wins {
			wins++
		}
	}
	return fmt.Sprintf("Your player won %d of %d games without luck.", wins, len(games))
}
