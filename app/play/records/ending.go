package records

import (
	"fmt"
	"slices"

	"robotworld/app/internal/scores"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Ending adds what the game has counted for, and the ways to go on.
func (k *keeper) Ending(own play.Ending) play.Ending {
	if k.game.Puzzles != nil {
		return k.FreePlay.Ending(k.puzzleEnding(own))
	}
	return k.FreePlay.Ending(k.scoreEnding(own))
}

func (k *keeper) puzzleEnding(own play.Ending) play.Ending {
	standing := k.standing()
	own.Lines = append(own.Lines, k.countedFor(standing))
	own.Commands = append(own.Commands, k.shareCommands()...)
	if standing == scores.NotPlayedHere {
		retry := k.retryCommand()
		retry.Primary = true
		own.Commands = view.Merge([]view.Command{retry}, own.Commands)
	}
	return own
}

func (k *keeper) scoreEnding(own play.Ending) play.Ending {
	m := k.Match
	result := k.position()
	ending := k.headline(own)
	ending.Lines = slices.Concat(ending.Lines, []string{k.countedFor(k.standing())}, k.placeAmongBest())

	further := k.shareCommands()
	beat := k.retryCommand()
	target, challenged := k.scoreToBeat()
	switch {
	case k.isSharedEnd() || challenged && result.Score <= target:
		beat.Primary = true
		further = append([]view.Command{beat}, further...)
	case !result.Won: // a win keeps the page's usual first step, such as handing it in
		ending.Commands = []view.Command{m.NewGameCommand("Play again")}
		beat.Primary = true
	}
	ending.Commands = view.Merge(ending.Commands, further, []view.Command{beat})
	if m.Link().Record.Moves != "" {
		ending.Commands = append(ending.Commands, m.WatchCommand())
	}
	ending.Commands = append(ending.Commands, own.Commands...)
	return ending
}

// countedFor tells of the day and the streak, or why the game has not counted.
func (k *keeper) countedFor(standing scores.Standing) string {
	day := k.last.DailyOf
	switch result, hasResult := k.store.Daily(day); {
	case standing == scores.ForDay && hasResult && day != k.last.Day:
		return "It counts for " + day + ". " + k.game.streak(k.Match.Host)
	case standing == scores.ForDay && hasResult:
		return k.game.streak(k.Match.Host)
	case standing == scores.LaterTry && hasResult && k.game.Puzzles == nil:
		return "Only your first try counts for the day: " + engine.Count(result.Score, "point")
	default:
		return k.reason(standing)
	}
}

// isSharedEnd reports whether the game on the screen is somebody else's, and has not been played on here.
func (k *keeper) isSharedEnd() bool {
	standing := k.standing()
	return !standing.Counts() && k.last.Received && k.last.Record.Moves == k.openedWith
}

// headline leads with what matters most: a challenge, a beaten friend, a new best, or else the game's own news.
func (k *keeper) headline(own play.Ending) play.Ending {
	ending := play.Ending{Headline: own.Headline, Lines: own.Lines, Score: own.Score}
	score := k.position().Score
	best := k.best()
	switch target, challenged := k.scoreToBeat(); {
	case k.isSharedEnd():
		ending.Headline = fmt.Sprintf("Can you beat %d?", max(score, target))
		ending.Mood = play.Neutral
	case challenged && score > target:
		ending.Headline = fmt.Sprintf("You beat %d!", target)
		ending.Mood = play.Success
	case challenged:
		missing := engine.Count(target+1-score, "more point")
		ending.Lines = append(ending.Lines, fmt.Sprintf("%s would beat %d", missing, target))
	case k.store.Place(k.last.Record) == 1 && len(best) > 1 && score > best[1].Score:
		ending.Headline = "A new best!"
		ending.Mood = play.Success
	}
	return ending
}

func (k *keeper) placeAmongBest() []string {
	best := k.best()
	text := "No best yet"
	if len(best) > 0 {
		text = "Best so far: " + engine.Count(best[0].Score, "point")
	}
	switch place := k.store.Place(k.last.Record); {
	case place == 1 && best[0].Score > 0:
		return []string{"Your best so far!"}
	case place > 1:
		return []string{fmt.Sprintf("Number %d of your %ss", place, k.game.Noun), text}
	default:
		return []string{text}
	}
}
