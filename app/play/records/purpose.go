package records

import (
	"fmt"
	"slices"
	"strconv"

	"robotworld/app/internal/scores"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Purpose returns what a match of the game is played for, for [play.Game.Purpose].
func (g *Game) Purpose(m *play.Match) play.Purpose {
	scored := scoredGame{play.FreePlay{Match: m}, g.ScoreKeeper(m)}
	switch day, isDaily := scores.DayOf(m.Record().Seed); {
	case !scored.applies:
		return scored.FreePlay
	case isDaily:
		return dailyGame{scored, day}
	default:
		return scored
	}
}

// scoredGame is the [play.Purpose] of a match that can set a record.
type scoredGame struct {
	play.FreePlay
	ScoreKeeper
}

// Helped says what a hint costs.
func (s scoredGame) Helped() { s.Match.Messages.Add("A hint makes this " + s.game.Noun + " practice.") }

// Badge says what the game counts for, or else what there is to beat.
func (s scoredGame) Badge() view.Part {
	target, challenged := s.scoreToBeat()
	switch {
	case s.IsPractice():
		return view.Fact{Class: "badge", Name: "Practice"}
	case s.isShared():
		return view.Fact{Class: "badge", Name: "Shared " + s.game.Noun}
	case challenged:
		return view.Fact{Name: "To beat", Value: strconv.Itoa(target)}
	case s.store.IsFirstTry(s.Match.Record(), today(s.Match.Host)):
		return view.Fact{Class: "badge", Name: "First try"}
	}
	if best := s.best(); len(best) > 0 {
		return view.Fact{Name: "Best", Value: strconv.Itoa(best[0].Score)}
	}
	return nil
}

// Ending adds the result, its place among the best, and the ways to go on.
func (s scoredGame) Ending(own play.Ending) play.Ending { return s.ending(own, play.Ending{}) }

// ending also puts the lines and commands of further in, before the offer to beat the score.
func (s scoredGame) ending(own, further play.Ending) play.Ending {
	m := s.Match
	result := s.entry()
	ending := play.Ending{Headline: own.Headline}
	if s.isShared() && m.Record().Moves == m.Link().Record.Moves { // not played on here
		ending.Headline = "A shared " + s.game.Noun + ": can you beat it?"
	}

	ending.Lines = slices.Concat([]string{s.game.describe(result)}, own.Lines, []string{s.placeAmongBest()})
	if target, challenged := s.scoreToBeat(); challenged && result.Score > target {
		ending.Lines = append(ending.Lines, fmt.Sprintf("You beat %d!", target))
	}
	ending.Lines = append(ending.Lines, further.Lines...)
	ending.Lines = slices.DeleteFunc(ending.Lines, func(line string) bool { return line == "" })

	beat := s.beatCommand()
	if !result.Won { // a win keeps the page's usual first step, such as handing it in
		ending.Commands = []view.Command{m.NewGameCommand("Play again")}
		beat.Primary = true
	}
	ending.Commands = append(append(ending.Commands, further.Commands...), beat)
	if m.Link().Record.Moves != "" {
		ending.Commands = append(ending.Commands, m.WatchCommand())
	}
	ending.Commands = append(ending.Commands, own.Commands...)
	return s.FreePlay.Ending(ending)
}

func (k ScoreKeeper) placeAmongBest() string {
	record := k.match.Record()
	best := k.best()
	place := slices.IndexFunc(best, func(e scores.Entry) bool { return e.Is(record) })
	text := "No best yet"
	if len(best) > 0 {
		text = "Best so far: " + engine.Count(best[0].Score, "point")
	}
	switch {
	case k.IsPractice():
		return "Practice sets no record · " + text
	case place == 0 && best[0].Score > 0:
		return "Your best so far!"
	case place > 0:
		return fmt.Sprintf("Number %d of your %ss · %s", place+1, k.game.Noun, text)
	default:
		return text
	}
}
