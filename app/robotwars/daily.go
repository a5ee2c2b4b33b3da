package robotwars

import (
	"fmt"
	"time"

	"robotworld/app/play"
	"robotworld/app/task"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/puzzles"
)

// openDaily opens the board of today's date on the player's own calendar.
func openDaily(m *play.Match, dealing *task.Task) {
	today := m.Loop.Now()
	task.Run(m.Loop, dealing, func(pace engine.Pace) (string, error) {
		return puzzles.Daily(today.Year(), int(today.Month()), today.Day(), pace)
	}, func(seed string, err error) {
		m.Dialogs.CloseAll()
		if err != nil {
			m.Messages.Refuse(err)
			return
		}
		date := today.Format(time.DateOnly)
		record := engine.Record{Game: robots.Game{}, Version: puzzles.DailyVersion, Seed: seed}
		m.Navigate.Open(m.Link().Start(record).Set("fair", "").Set("daily", date).Set("title", "Daily board, "+date))
	})
}

// shareDaily gives the score with a link to the start, which spoils nothing.
func (c *controls) shareDaily() {
	session, l := c.match.Session(), c.match.Link()
	score := fmt.Sprintf("Lost on turn %d.", session.State().Turn)
	if session.State().Status() == engine.Won {
		score = c.rating()
	}
	text := fmt.Sprintf("RobotWars %s\n%s\n%s", l.Get("daily"), score, c.match.Share.Address(l.Start(session.Record())))
	c.match.Share.ShowToCopy("Share my score", "It gives away no moves.", text)
}
