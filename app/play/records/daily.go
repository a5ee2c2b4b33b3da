package records

import (
	"fmt"

	"robotworld/app/internal/scores"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

const firstTryBegun = "Only your first try counts for the day. If you have left it, it is under Saved games."

func (g *Game) dailyCommand(m *play.Match) view.Command {
	book, day := g.book(m), today(m)
	detail := "The same for everybody today. Only your first try counts."
	if entry, played := book.Daily(day); played {
		detail = "Today: " + g.describe(entry) + "."
	} else if book.Tried(day) {
		detail = firstTryBegun
	}
	if days := book.Streak(day); days > 0 {
		detail += " " + streak(days) + "."
	}
	return view.Command{Action: "daily-" + g.Noun, Label: "Daily " + g.Noun, Detail: detail, Run: m.Dialogs.Closing(func() { g.openDaily(m) })}
}

func streak(days int) string { return "Streak: " + engine.Count(days, "day") }

func (g *Game) openDaily(m *play.Match) {
	day := today(m)
	record := engine.Record{Game: g.Rules, Version: g.DailyVersion, Seed: scores.DailySeed(day)}
	m.Navigate.Open(m.Link().Switch(g.Rules).Start(record).Set(engine.DailyKey, day).WithTitle("Daily " + g.Noun + ", " + day))
}

// Moved belongs at the start of [play.Controls.Moved]. It speaks up when today's
// game is back at its start, though its first try has no result.
func (k Keeper) Moved() {
	day := today(k.match)
	if !k.applies || k.match.Turn() > 0 || k.match.Record().Seed != scores.DailySeed(day) {
		return
	}
	if _, finished := k.book.Daily(day); k.book.Tried(day) && !finished {
		k.match.Messages.Say(firstTryBegun)
	}
}

// addDailyResult tells of the first try at a daily game, whichever try has just ended.
func (k Keeper) addDailyResult(ending *play.Ending) {
	record := k.match.Record()
	day, isDaily := scores.DayOf(record.Seed)
	if !isDaily || len(record.Setup) > 0 || k.isShared() {
		return
	}
	first, counted := k.book.Daily(day)
	if !counted {
		ending.Lines = append(ending.Lines, "Only a first try without help, on its own day, counts for the daily "+k.game.Noun)
		return
	}
	line := streak(k.book.Streak(day))
	if !first.Is(record) {
		line = "Only your first try counts for the day: " + engine.Count(first.Score, "point")
	}
	ending.Lines = append(ending.Lines, line)
	share := view.Command{Action: "share-daily", Label: "Share my score", Run: func() { k.shareDaily(day, first) }}
	share.Primary = first.Won && first.Is(record)
	ending.Commands = append(ending.Commands, share)
}

// shareDaily gives the score with a link to the start, which spoils nothing.
func (k Keeper) shareDaily(day string, first scores.Entry) {
	text := fmt.Sprintf("%s %s\n%s · %s\n%s",
		k.game.Title, day, k.game.describe(first), streak(k.book.Streak(day)), k.match.Share.Address(k.challengeLink(first.Score)))
	k.match.Share.ShowToCopy("Share my score", "It gives away no moves.", text)
}
