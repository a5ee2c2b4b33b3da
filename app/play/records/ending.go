package records

import (
	"fmt"
	"slices"

	"robotworld/app/internal/scores"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Ending adds the result, its place among the best, and the ways to go on, to a game's own ending.
func (k Keeper) Ending(own play.Ending) play.Ending {
	if !k.applies {
		return own
	}
	result := k.entry()
	ending := play.Ending{Headline: own.Headline, Lines: slices.Concat([]string{k.game.describe(result)}, own.Lines, []string{k.placeAmongBest()})}
	if target, challenged := k.scoreToBeat(); challenged && result.Score > target {
		ending.Lines = append(ending.Lines, fmt.Sprintf("You beat %d!", target))
	}
	if k.isShared() && k.match.Record().Moves == k.match.Link().Record.Moves { // not played on here
		ending.Headline = "A shared " + k.game.Noun + ": can you beat it?"
	}
	beat := k.beatCommand()
	if !result.Won { // a win keeps the page's usual first step, such as handing it in
		ending.Commands = []view.Command{{Action: "again", Label: "Play again", Tool: link.New, Primary: true, Once: true, Run: k.match.Navigate.NewGame}}
		beat.Primary = true
	}
	k.addDailyResult(&ending)
	ending.Commands = append(ending.Commands, beat)
	if k.match.Link().Record.Moves != "" {
		ending.Commands = append(ending.Commands, k.match.WatchCommand())
	}
	ending.Commands = append(ending.Commands, own.Commands...)
	ending.Lines = slices.DeleteFunc(ending.Lines, func(line string) bool { return line == "" })
	return ending
}

func (k Keeper) placeAmongBest() string {
	record, best := k.match.Record(), k.book.Best()
	place := slices.IndexFunc(best, func(e scores.Entry) bool { return e.Is(record) })
	text := "No best yet"
	if len(best) > 0 {
		text = "Best so far: " + engine.Count(best[0].Score, "point")
	}
	switch {
	case k.IsPractice() && k.match.Homework == nil:
		return "Practice sets no record · " + text
	case place == 0 && best[0].Score > 0:
		return "Your best so far!"
	case place > 0:
		return fmt.Sprintf("Number %d of your %ss · %s", place+1, k.game.Noun, text)
	default:
		return text
	}
}
