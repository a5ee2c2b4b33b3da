package records

import (
	"fmt"

	"robotworld/app/internal/scores"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

const firstTryBegun = "Only your first try counts for the day. If you have left it, it is under Saved games."

func (g *Game) dailyCommand(host play.Host) view.Command {
	store := g.store(host)
	day := today(host)
	detail := "The same for everybody today. Only your first try counts."
	if entry, played := store.Daily(day); played {
		detail = "Today: " + g.describe(entry) + "."
	} else if store.Tried(day) {
		detail = firstTryBegun
	}
	if days := store.Streak(day); days > 0 {
		detail += " " + streak(days) + "."
	}
	open := host.Dialogs.Closing(func() { g.openDaily(host) })
	return view.Command{Action: "daily-" + g.Noun, Label: "Daily " + g.Noun, Detail: detail, Run: open}
}

func streak(days int) string { return "Streak: " + engine.Count(days, "day") }

func (g *Game) openDaily(host play.Host) {
	day := today(host)
	record := engine.Record{Game: g.Rules, Version: g.DailyVersion, Seed: scores.DailySeed(day)}
	start := host.Navigate.Link().Switch(g.Rules).Start(record).Set(engine.DailyKey, day)
	// The title is part of the autosave's name, so it is stored data. Never reword it.
	host.Navigate.Open(start.WithTitle("Daily " + g.Noun + ", " + day))
}

// dailyGame is the [play.Purpose] of a match with the seed of some day.
type dailyGame struct {
	scoredGame
	day string
}

// Moved warns when today's game is back at its start, though its first try has no result.
func (d dailyGame) Moved() {
	if d.Match.Turn() > 0 || d.day != today(d.Match.Host) {
		return
	}
	if _, finished := d.store.Daily(d.day); d.store.Tried(d.day) && !finished {
		d.Match.Messages.Say(firstTryBegun)
	}
}

// Ending tells of the day's first try, whichever try has just ended.
func (d dailyGame) Ending(own play.Ending) play.Ending {
	return d.ending(own, d.result())
}

func (d dailyGame) result() play.Ending {
	record := d.Match.Record()
	if len(record.Setup) > 0 || d.isShared() {
		return play.Ending{}
	}
	first, counted := d.store.Daily(d.day)
	if !counted {
		return play.Ending{Lines: []string{
			"Only a first try without help, on its own day, counts for the daily " + d.game.Noun,
		}}
	}
	line := streak(d.store.Streak(d.day))
	if !first.Is(record) {
		line = "Only your first try counts for the day: " + engine.Count(first.Score, "point")
	}
	return play.Ending{Lines: []string{line}, Commands: []view.Command{{
		Action: "share-daily", Label: "Share my score", Primary: first.Won && first.Is(record),
		Run: func() { d.share(first) },
	}}}
}

// share gives the score with a link to the start, which shows none of the moves.
func (d dailyGame) share(first scores.Entry) {
	address := d.Match.Share.Address(d.challengeLink(first.Score))
	text := fmt.Sprintf("%s %s\n%s · %s\n%s",
		d.game.Title, d.day, d.game.describe(first), streak(d.store.Streak(d.day)), address)
	d.Match.Share.ShowToCopy("Share my score", "It gives away no moves.", text)
}
