package robotrun

import (
	"fmt"

	"robotworld/app/internal/scores"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/run"
)

func bookOf(m *play.Match) scores.Book { return scores.Book{Saves: m.Saves, Game: run.Game{}} }

func today(m *play.Match) string { return scores.Day(m.Today()) }

// keepRecords follows a move or a hint, given the run as it was before.
func (c *controls) keepRecords(before engine.Record) {
	record := c.match.Record()
	record.Redo = ""
	c.book.Follow(before, record, today(c.match), run.IsPractice(record))
	if !c.match.Playing() {
		c.book.Finish(scores.Entry{Score: c.world().Score(), Stage: c.world().Wave(), Day: today(c.match), Record: record})
	}
	noteRunInPlay(c.match)
}

func result(score, wave int) string {
	return fmt.Sprintf("Wave %d, %s", wave, engine.Count(score, "point"))
}

func showBestRuns(m *play.Match) {
	var runs []view.Part
	for i, entry := range bookOf(m).Best() {
		l := m.Link().Switch(run.Game{}).Position(entry.Record)
		runs = append(runs, view.Command{
			Action: "best-run", Icon: "replay", Label: fmt.Sprintf("%d. %s", i+1, result(entry.Score, entry.Stage)),
			Detail: entry.Day + " · seed " + engine.Quote(entry.Record.Seed), Run: m.Dialogs.Closing(func() { m.Navigate.Open(l) }),
		})
	}
	parts := []view.Part{
		view.Soft("Your ten best runs are kept here, to watch again or to share. Practice sets no record."),
		view.NewBox("items", runs...),
	}
	m.Dialogs.Push(view.Dialog{Title: "Best runs", Class: "menu", Body: func() []view.Part { return parts }})
}
