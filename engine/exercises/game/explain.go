package game

import (
	"slices"

	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// explainBoard returns the rule that a wrong board breaks. The board has the right size.
func (t turn) explainBoard(theirs grid.Grid[rune]) mistake {
	right := symbolsOf(t.after.rows())
	agreeOn := func(symbol rune) bool { return slices.Equal(squaresWith(theirs, symbol), squaresWith(right, symbol)) }
	switch {
	case t.refusal != nil:
		return refusalChanges
	case !agreeOn(player) || !agreeOn(partner):
		return t.explainPlayers(theirs, right)
	case !agreeOn(portal):
		return portalChanged
	case t.before.RobotsLeft() > 0:
		return t.explainRobots(theirs, right)
	default:
		return boardChanged
	}
}

func (t turn) explainPlayers(theirs, right grid.Grid[rune]) mistake {
	mover := right.At(t.arrival())
	shown := squaresWith(theirs, mover)
	players := len(squaresWith(theirs, player, partner))
	switch wanted := len(squaresWith(right, player, partner)); {
	case players > wanted:
		return playerTwice
	case players < wanted:
		return playerMissing
	case t.teleports():
		return wrongLanding
	case t.before.Mode() == robots.Coop:
		return wrongTurn
	case slices.Contains(shown, t.before.Player()):
		return playerStill
	default:
		return playerMisplaced
	}
}

func (t turn) explainRobots(theirs, right grid.Grid[rune]) mistake {
	before := symbolsOf(t.before.rows())
	shown := squaresWith(theirs, robot, diagonal)
	steps := t.robotSteps()
	i := slices.IndexFunc(steps, func(step robotStep) bool { return theirs.At(step.to) != right.At(step.to) })
	switch {
	case slices.Equal(shown, squaresWith(right, robot, diagonal)) && i >= 0 && !steps[i].crashes:
		return robotChanged
	case i >= 0 && steps[i].from == steps[i].to:
		return robotAtWall
	case i >= 0 && steps[i].symbol == diagonal && !steps[i].crashes:
		return t.explainDiagonal(steps[i])
	case i >= 0 && slices.Equal(shown, squaresWith(before, robot, diagonal)):
		return robotsStill
	case t.anyStep(t.follows):
		return robotFollows
	case t.anyStep(func(step robotStep) bool { return step.crashes && !t.before.IsScrap(step.to) }):
		return robotsMeet
	case t.anyStep(func(step robotStep) bool { return step.crashes }):
		return robotOnScrap
	case i >= 0:
		return t.explainChase(shown)
	case len(shown) > t.after.RobotsLeft():
		return robotTwice
	default:
		return boardChanged
	}
}

// explainChase tries whether the robots that are shown have headed for some other square.
func (t turn) explainChase(shown []grid.Point) mistake {
	headFor := func(goal grid.Point) bool {
		return !t.anyStep(func(step robotStep) bool {
			return !slices.Contains(shown, step.from.Step(step.from.Toward(goal)))
		})
	}
	switch {
	case t.before.Mode() == robots.Coop && headFor(t.after.Player()):
		return chasesOtherPlayer
	case headFor(t.before.Player()) || headFor(t.target()):
		return chasesOldSquare
	default:
		return robotStepsWrong
	}
}

func (t turn) explainDiagonal(step robotStep) mistake {
	if goal := t.arrival(); goal.X == step.from.X || goal.Y == step.from.Y {
		return diagonalLevel
	}
	return diagonalStep
}

// explainStatus returns the rule that a wrong status breaks.
func (t turn) explainStatus(got answer) mistake {
	right := t.after.status()
	switch {
	case !slices.Contains([]string{playing, won, lost}, got.Status):
		return unknownStatus
	case t.before.status() != playing:
		return moveAfterEnd
	case right == lost:
		return t.explainLoss(got.Status)
	case right == won && got.Status == playing:
		return notWon
	case got.Status == won && t.anyStep(t.follows):
		return robotFollows
	case t.anyStep(func(step robotStep) bool { return step.from == step.to }):
		return robotAtWall
	default:
		return explainEarlyEnd(t.after, got.Status)
	}
}

func (t turn) explainLoss(theirStatus string) mistake {
	catches := func(step robotStep) bool { return step.to == t.arrival() }
	_, ontoRobot := t.before.RobotAt(t.target())
	switch {
	case ontoRobot:
		return ranIntoRobot
	case t.before.IsScrap(t.target()):
		return ranIntoScrap
	case !t.anyStep(catches):
		return otherPlayerCaught
	case theirStatus == won || t.anyStep(func(step robotStep) bool { return catches(step) && step.crashes }):
		return caughtInCrash
	case t.anyStep(func(step robotStep) bool { return catches(step) && step.symbol == diagonal }):
		return diagonalPounce
	default:
		return caught
	}
}

// explainEarlyEnd returns the rule by which a position does not have the status that a student gave it.
func explainEarlyEnd(p position, theirStatus string) mistake {
	switch {
	case theirStatus == lost:
		return lostEarly
	case theirStatus != won:
		return unknownStatus
	case p.hadRobots:
		return wonEarly
	default:
		return wonWithoutRobots
	}
}
