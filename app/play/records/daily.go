package records

import (
	"fmt"
	"strings"

	"robotworld/app/internal/scores"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// DailyCommands returns the card of today's game, and one that shares its result, once there is one.
func (g *Game) DailyCommands(host play.Host) []view.Command {
	store := g.store(host)
	day := today(host)
	card := view.Command{Action: g.DailyAction, Label: "Daily " + g.Noun}
	card.Run = host.Dialogs.Closing(func() { g.openDaily(host, day) })
	result, hasResult := store.Daily(day)
	switch {
	case hasResult:
		card.Detail = engine.Sentence("Today · " + g.describe(result))
	case g.Puzzles != nil:
		card.Detail = "The same for everybody today, and new tomorrow."
	case g.canGoOn(host, day):
		card.Detail = "Go on with your first try."
	case store.FirstTry(day) != scores.NotBegun:
		card.Detail = "Your first try was given up or deleted, so today has no result."
	default:
		card.Detail = "The same for everybody today. Only your first try counts."
	}
	card.Detail = strings.TrimSpace(card.Detail + " " + g.streak(host))
	if !hasResult {
		return []view.Command{card}
	}
	share := g.shareCommand(host, day, result)
	share.Detail = spoilsNothing
	return []view.Command{card, share}
}

// streak tells of the days in a row up to today. It is "" if there are none.
func (g *Game) streak(host play.Host) string {
	days := g.store(host).Streak(today(host))
	if days == 0 {
		return ""
	}
	return "Streak: " + engine.Count(days, "day")
}

func (g *Game) dailySeed(day string, pace engine.Pace) (string, error) {
	if g.Puzzles == nil {
		return scores.DailySeed(day), nil
	}
	date, _ := scores.DateOf(day)
	return g.Puzzles.DailySeed(date.Year(), int(date.Month()), date.Day(), pace)
}

// dayOf returns the day whose game a record is of, or "".
func (g *Game) dayOf(r engine.Record) string {
	day, isDaily := scores.DayOf(r.Seed)
	if !isDaily || r.Version != g.DailyVersion || len(r.Setup) > 0 || len(engine.CustomRules(r.Game)) > 0 {
		return ""
	}
	if seed, _ := g.dailySeed(day, engine.Unpaced); seed != r.Seed { // a failed search finds no seed
		return ""
	}
	return day
}

// dailyLink returns the link to the start of a day's game, in the frame of another link.
func (g *Game) dailyLink(frame link.Link, day, seed string) link.Link {
	record := engine.Record{Game: g.Rules, Version: g.DailyVersion, Seed: seed}
	return frame.Switch(g.Rules).Start(record).Set(engine.DailyKey, day).WithTitle("Daily " + g.Noun + ", " + day)
}

func (g *Game) openDaily(host play.Host, day string) {
	frame := host.Navigate.Link()
	host.Navigate.OpenFound(func(pace engine.Pace) (link.Link, error) {
		seed, err := g.dailySeed(day, pace)
		return g.dailyLink(frame, day, seed), err
	})
}

// GoesOnFrom lets every link to a daily game go on with the try that counts for its day, for [play.Game.GoesOnFrom].
func (g *Game) GoesOnFrom(host play.Host, l link.Link) func(saved link.Link) bool {
	day := g.dayOf(l.Record)
	if day == "" {
		return nil
	}
	return func(saved link.Link) bool { return g.standingOf(host, saved, day) == scores.ForDay }
}

const backToFirstTry = "Back to your first try"

// canGoOn reports whether a day has a first try to finish. The day's note cannot tell: the
// save may have been deleted, and a try that was given up may have been another device's.
func (g *Game) canGoOn(host play.Host, day string) bool {
	progress := g.store(host).FirstTry(day)
	if progress != scores.Begun && progress != scores.GivenUp {
		return false
	}
	start := engine.Record{Game: g.Rules, Version: g.DailyVersion, Seed: scores.DailySeed(day)}
	return host.Navigate.HasSave(start, func(saved link.Link) bool {
		return g.standingOf(host, saved, day) == scores.ForDay
	})
}

// Counts reports whether a saved game counts for anything.
func (g *Game) Counts(host play.Host, saved link.Link) bool {
	return g.standingOf(host, saved, "").Counts()
}

func (g *Game) standingOf(host play.Host, saved link.Link, day string) scores.Standing {
	entry := scores.Entry{Record: saved.Record, Day: today(host)}
	return g.store(host).Standing(scores.Position{Entry: entry, DailyOf: day})
}

// shareCommands offers the day's result, whichever try has just ended. Until a puzzle is won, a loss can be shared.
func (k *keeper) shareCommands() []view.Command {
	p := k.position()
	isOfDay := k.standing() == scores.ForDay
	result, hasResult := k.store.Daily(p.DailyOf)
	if !hasResult && !isOfDay {
		return nil
	}
	if !hasResult {
		result = p.Entry
	}
	share := k.game.shareCommand(k.Match.Host, p.DailyOf, result)
	share.Primary = isOfDay && result.Won
	return []view.Command{share}
}

const spoilsNothing = "It gives away no moves."

// shareCommand copies a day's result, with a link to the start.
func (g *Game) shareCommand(host play.Host, day string, result scores.Entry) view.Command {
	const label = "Share my score"
	return view.Command{Action: "share-daily", Label: label, Run: func() {
		start := challenge(g.dailyLink(link.Link{}, day, scores.DailySeed(day)), result.Score)
		if g.Puzzles != nil {
			start = g.dailyLink(link.Link{}, day, result.Record.Seed)
		}
		summary := g.describe(result)
		if streak := g.streak(host); streak != "" {
			summary += "\n" + streak
		}
		text := fmt.Sprintf("%s %s\n%s\n%s", g.Title, day, summary, host.Share.Address(start))
		host.Share.ShowToCopy(label, spoilsNothing, text)
	}}
}
