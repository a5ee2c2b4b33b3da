package robotwars

import (
	"robotworld/app/internal/scores"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/play/records"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/puzzles"
	"robotworld/engine/robots/solver"
)

// boards says what counts in RobotWars: a win on a daily board or on the ladder.
var boards = &records.Game{
	Rules: robots.Game{}, DailyVersion: puzzles.DailyVersion, DailyAction: "daily",
	Title: "RobotWars", Noun: "board", Puzzles: wins{},
	Applies: func(r engine.Record) bool {
		_, isDaily := scores.DayOf(r.Seed)
		return isDaily || puzzleOf(r) != nil
	},
}

// wins implements [records.Puzzles].
type wins struct{}

func (wins) DailySeed(year, month, day int, pace engine.Pace) (string, error) {
	return puzzles.Daily(year, month, day, pace)
}

func (wins) Rate(won engine.Record, par int) string { return solver.Rate(won, par) }

func (wins) Solved(m *play.Match) {
	if p := puzzleOf(m.Record()); p != nil {
		p.noteWin(m)
	}
}

// Purpose implements [play.Game].
func (Game) Purpose(m *play.Match) play.Purpose { return boards.Purpose(m) }

// GoesOnFrom implements [play.Game]. A puzzle that a teacher has framed or named keeps its own save.
func (g Game) GoesOnFrom(host play.Host, l link.Link) func(saved link.Link) bool {
	isOfLadder := func(l link.Link) bool {
		return !l.Embedded() && !l.Has(engine.ToolsKey) && (l.Title() == "" || g.NamesBoardOf(l))
	}
	if puzzleOf(l.Record) == nil || !isOfLadder(l) {
		return boards.GoesOnFrom(host, l)
	}
	return func(saved link.Link) bool { return isOfLadder(saved) && boards.Counts(host, saved) }
}
