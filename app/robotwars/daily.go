package robotwars

import (
	"fmt"
	"time"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/puzzles"
)

func dailyCommand(host play.Host) view.Command {
	return view.Command{
		Action: "daily", Label: "Daily board", Detail: "The same for everybody today, and new tomorrow.",
		Run: host.Dialogs.Closing(func() { openDaily(host) }),
	}
}

// openDaily opens the board of today's date on the player's own calendar.
func openDaily(host play.Host) {
	today := host.Device.Today()
	frame := host.Navigate.Link().Switch(robots.Game{})
	date := today.Format(time.DateOnly)
	host.Navigate.OpenFound(func(pace engine.Pace) (link.Link, error) {
		seed, err := puzzles.Daily(today.Year(), int(today.Month()), today.Day(), pace)
		record := engine.Record{Game: robots.Game{}, Version: puzzles.DailyVersion, Seed: seed}
		// The title is part of the autosave's name, so it is stored data. Never reword it.
		return frame.Start(record).Set(engine.DailyKey, date).WithTitle("Daily board, " + date), err
	})
}

// dailyBoard is the [play.Purpose] of a match on the board of some day.
type dailyBoard struct{ play.FreePlay }

// Ending offers to share the score.
func (d dailyBoard) Ending(own play.Ending) play.Ending {
	own.Commands = append(own.Commands, view.Command{
		Action: "share-daily", Label: "Share my score", Primary: d.Match.Status() == engine.Won, Run: d.share,
	})
	return d.FreePlay.Ending(own)
}

// share gives the score with a link to the start, which shows none of the moves.
func (d dailyBoard) share() {
	m := d.Match
	score := fmt.Sprintf("Lost on turn %d of try %d.", m.Turn(), m.Record().Restarts+1)
	if m.Status() == engine.Won {
		score = rating(m)
	}
	text := fmt.Sprintf("RobotWars %s\n%s\n%s", m.Link().Daily(), score, m.Share.Address(m.Link().Start(m.Record())))
	m.Share.ShowToCopy("Share my score", "It gives away no moves.", text)
}
