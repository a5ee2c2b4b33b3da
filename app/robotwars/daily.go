package robotwars

import (
	"fmt"
	"time"

	"robotworld/app/internal/work"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/puzzles"
)

func dailyCommand(m *play.Match) view.Command {
	return view.Command{Action: "daily", Icon: "calendar", Label: "Daily board", Class: "card",
		Detail: "The same for everybody today, and new tomorrow.", Run: m.Dialogs.Closing(func() { openDaily(m) })}
}

// openDaily opens the board of today's date on the player's own calendar.
func openDaily(m *play.Match) {
	today := m.Today()
	work.Run(m.Loop, &m.Search, func(pace engine.Pace) (string, error) {
		return puzzles.Daily(today.Year(), int(today.Month()), today.Day(), pace)
	}, func(seed string, err error) {
		if err != nil {
			m.Messages.Refuse(err)
			return
		}
		date := today.Format(time.DateOnly)
		record := engine.Record{Game: robots.Game{}, Version: puzzles.DailyVersion, Seed: seed}
		m.Navigate.Open(m.Link().Switch(record.Game).Start(record).Set(engine.DailyKey, date).WithTitle("Daily board, " + date))
	})
}

// shareDaily gives the score with a link to the start, which spoils nothing.
func (c *controls) shareDaily() {
	session, l := c.match.Session(), c.match.Link()
	score := fmt.Sprintf("Lost on turn %d of try %d.", session.State().Turn, session.Record().Restarts+1)
	if session.State().Status() == engine.Won {
		score = c.rating()
	}
	text := fmt.Sprintf("RobotWars %s\n%s\n%s", l.Daily(), score, c.match.Share.Address(l.Start(session.Record())))
	c.match.Share.ShowToCopy("Share my score", "It gives away no moves.", text)
}
