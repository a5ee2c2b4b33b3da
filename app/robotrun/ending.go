package robotrun

import (
	"fmt"
	"slices"

	"robotworld/app/internal/scores"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/run"
)

func (c *controls) Ending() play.Ending {
	world := c.world()
	ending := play.Ending{
		Headline: "Run over",
		Lines:    []string{result(world.Score(), world.Wave()), view.Capital(world.Cause()), c.placeAmongBest()},
		Commands: []view.Command{{Action: "again", Label: "Play again", Tool: link.New, Primary: true, Once: true, Run: c.match.Navigate.NewGame}},
	}
	if target, challenged := c.scoreToBeat(); challenged && world.Score() > target {
		ending.Lines = append(ending.Lines, fmt.Sprintf("You beat %d!", target))
	}
	if c.isShared() {
		ending.Headline = "A shared run: can you beat it?"
	}
	c.addDailyResult(&ending)
	ending.Commands = append(ending.Commands, c.beatCommand())
	if c.match.Link().Record.Moves != "" {
		ending.Commands = append(ending.Commands, c.match.WatchCommand())
	}
	ending.Lines = slices.DeleteFunc(ending.Lines, func(line string) bool { return line == "" })
	return ending
}

func (c *controls) placeAmongBest() string {
	record, best := c.match.Record(), c.book.Best()
	place := slices.IndexFunc(best, func(e scores.Entry) bool { return e.Is(record) })
	text := "No best yet"
	if len(best) > 0 {
		text = "Best so far: " + engine.Count(best[0].Score, "point")
	}
	switch {
	case run.IsPractice(record):
		return "Practice sets no record · " + text
	case place == 0 && best[0].Score > 0:
		return "Your best so far!"
	case place > 0:
		return fmt.Sprintf("Number %d of your runs · %s", place+1, text)
	default:
		return text
	}
}
