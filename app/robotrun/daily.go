package robotrun

import (
	"fmt"

	"robotworld/app/internal/scores"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/run"
)

// dailyVersion stays when newer rules come, so that all copies of the site have the same daily run.
const dailyVersion = 1

const firstTryBegun = "Only your first try counts for the day. If you have left it, it is under Saved games."

func dailyCommand(m *play.Match) view.Command {
	book, day := bookOf(m), today(m)
	detail := "The same for everybody today. Only your first try counts."
	if entry, played := book.Daily(day); played {
		detail = "Today: " + result(entry.Score, entry.Stage) + "."
	} else if book.Tried(day) {
		detail = firstTryBegun
	}
	if days := book.Streak(day); days > 0 {
		detail += " " + streak(days) + "."
	}
	return view.Command{Action: "daily-run", Label: "Daily run", Detail: detail, Run: m.Dialogs.Closing(func() { openDaily(m) })}
}

func streak(days int) string { return "Streak: " + engine.Count(days, "day") }

func openDaily(m *play.Match) {
	day := today(m)
	record := engine.Record{Game: run.Game{}, Version: dailyVersion, Seed: scores.DailySeed(day)}
	m.Navigate.Open(m.Link().Switch(record.Game).Start(record).Set("daily", day).Set("title", "Daily run, "+day))
}

// leftFirstTry reports whether today's daily run is back at its start, though its first try has no result.
func (c *controls) leftFirstTry() bool {
	day := today(c.match)
	if c.match.Turn() > 0 || c.match.Record().Seed != scores.DailySeed(day) {
		return false
	}
	_, finished := c.book.Daily(day)
	return c.book.Tried(day) && !finished
}

// addDailyResult tells of the first try at a daily run, whichever try has just ended.
func (c *controls) addDailyResult(ending *play.Ending) {
	record := c.match.Record()
	day, isDaily := scores.DayOf(record.Seed)
	if !isDaily || len(record.Setup) > 0 || c.isShared() {
		return
	}
	first, counted := c.book.Daily(day)
	if !counted {
		ending.Lines = append(ending.Lines, "Only a first try without help, on its own day, counts for the daily run")
		return
	}
	line := streak(c.book.Streak(day))
	if !first.Is(record) {
		line = "Only your first try counts for the day: " + engine.Count(first.Score, "point")
	}
	ending.Lines = append(ending.Lines, line)
	ending.Commands = append(ending.Commands, view.Command{Action: "share-daily", Label: "Share my score", Run: func() { c.shareDaily(day, first) }})
}

// shareDaily gives the score with a link to the start, which spoils nothing.
func (c *controls) shareDaily(day string, first scores.Entry) {
	text := fmt.Sprintf("RobotWars Run %s\n%s · %s\n%s",
		day, result(first.Score, first.Stage), streak(c.book.Streak(day)), c.match.Share.Address(c.challengeLink(first.Score)))
	c.match.Share.ShowToCopy("Share my score", "It gives away no moves.", text)
}
