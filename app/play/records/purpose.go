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
	ending := s.headline(own)
	ending.Lines = slices.Concat(ending.Lines, s.placeAmongBest(), further.Lines)

	beat := s.beatCommand()
	target, challenged := s.scoreToBeat()
	switch {
	case s.isSharedEnd() || challenged && result.Score <= target:
		beat.Primary = true
		further.Commands = append([]view.Command{beat}, further.Commands...)
	case !result.Won: // a win keeps the page's usual first step, such as handing it in
		ending.Commands = []view.Command{m.NewGameCommand("Play again")}
		beat.Primary = true
	}
	ending.Commands = view.Merge(ending.Commands, further.Commands, []view.Command{beat})
	if m.Link().Record.Moves != "" {
		ending.Commands = append(ending.Commands, m.WatchCommand())
	}
	ending.Commands = append(ending.Commands, own.Commands...)
	return s.FreePlay.Ending(ending)
}

// isSharedEnd reports whether the game on the screen is somebody else's, and has not been played on here.
func (k ScoreKeeper) isSharedEnd() bool {
	return k.isShared() && k.match.Record().Moves == k.match.Link().Record.Moves
}

// headline leads with what matters most: a friend's challenge, a beaten friend, a new best, or else the game's own news.
func (k ScoreKeeper) headline(own play.Ending) play.Ending {
	ending := play.Ending{Headline: own.Headline, Lines: own.Lines, Score: own.Score}
	score := k.entry().Score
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
	case k.place() == 1 && len(k.best()) > 1 && score > k.best()[1].Score:
		ending.Headline = "A new best!"
		ending.Mood = play.Success
	}
	return ending
}

// place counts from 1 among the best games. It is 0 for a game that is not one of them.
func (k ScoreKeeper) place() int {
	record := k.match.Record()
	return 1 + slices.IndexFunc(k.best(), func(e scores.Entry) bool { return e.Is(record) })
}

func (k ScoreKeeper) placeAmongBest() []string {
	best := k.best()
	text := "No best yet"
	if len(best) > 0 {
		text = "Best so far: " + engine.Count(best[0].Score, "point")
	}
	switch place := k.place(); {
	case k.IsPractice():
		return []string{"Practice sets no record", text}
	case place == 1 && best[0].Score > 0:
		return []string{"Your best so far!"}
	case place > 1:
		return []string{fmt.Sprintf("Number %d of your %ss", place, k.game.Noun), text}
	default:
		return []string{text}
	}
}
