package league

import (
	"fmt"
	"strconv"

	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
)

// topRows fit on a projector. They also keep the last of a class off it.
const topRows = 10

// Content describes the screen.
func (s *Screen) Content() view.Content {
	if s.table == nil {
		s.table = &view.Fixed{Box: s.drawTable()}
	}
	var names view.Part
	if !s.isBlind {
		names = view.Check{Label: "Show names", Checked: s.showsNames, OnChange: s.showNames}
	}
	ranking := view.NewBox("league-ranking",
		view.Row(s.contestButtons(), names), view.Soft(s.shown.Rule), s.state(), s.table)
	body := view.NewBox("league-body", ranking, view.ScrollMark(s.watched), s.replayPart())
	return view.Content{Class: "league", Caption: "League: " + s.shown.Title, Body: body}
}

func (s *Screen) contestButtons() view.Part {
	if len(s.contests) == 1 {
		return nil
	}
	var buttons []view.Part
	for _, c := range s.contests {
		buttons = append(buttons, view.Command{
			Action: "league-contest", Label: c.Title, Pressed: view.Pressed(c == s.shown), Run: func() { s.turnTo(c) },
		})
	}
	return view.Box{Class: "row", Label: "Contests", Parts: buttons}
}

// state is the progress, or else says that the table is not whole.
func (s *Screen) state() view.Part {
	progress := s.shown.progress()
	switch {
	case s.shown.isBusy():
		cancel := view.Command{Action: "cancel", Label: "Cancel", Run: s.shown.stop}
		label := fmt.Sprintf("Playing… %d of %d", progress.Done, progress.Total)
		return view.Progress{Label: label, Progress: progress, Cancel: cancel}
	case progress.Done < progress.Total:
		text := fmt.Sprintf("Only %d of %d have played, so the ranks are not final.", progress.Done, progress.Total)
		rest := view.Command{Action: "league-rest", Label: "Play the rest", Run: s.run}
		return view.Row(view.Text{Text: text, Live: true}, rest)
	default:
		return nil
	}
}

func (s *Screen) drawTable() view.Box {
	standings := rank(s.shown.entries)
	if standings == nil {
		return view.Box{}
	}
	var more view.Part
	if len(standings) > topRows {
		more = view.Command{
			Action: "league-all", Label: fmt.Sprintf("Show all %d", len(standings)), Pressed: view.Pressed(s.showsAll),
			Run: func() {
				s.showsAll = !s.showsAll
				s.redraw()
			},
		}
	}
	shown := len(standings)
	if !s.showsAll {
		shown = min(shown, topRows)
	}
	var rows []view.Part
	for _, standing := range standings[:shown] {
		rows = append(rows, s.row(standing))
	}
	headings := s.cells("th", "Rank", display.Words("th", "", s.shown.Noun), s.shown.Points, s.shown.Cost)
	return view.NewBox("league-table", view.Element{Tag: "table", Parts: []view.Part{
		view.Element{Tag: "thead", Parts: []view.Part{view.Element{Tag: "tr", Parts: headings}}},
		view.Element{Tag: "tbody", Parts: rows},
	}}, view.Row(more, tieBeyond(standings, shown)))
}

// tieBeyond owns up where the table ends in the middle of a tie.
func tieBeyond(standings []standing, shown int) view.Part {
	last, tied := standings[shown-1].rank, 0
	for _, hidden := range standings[shown:] {
		if hidden.rank == last && last > 0 {
			tied++
		}
	}
	if tied == 0 {
		return nil
	}
	return view.Soft(fmt.Sprintf("Also at rank %d: %d more.", last, tied))
}

func (s *Screen) row(e standing) view.Part {
	name := view.Command{
		Action: "league-watch", Label: s.nameOf(e.entry), Detail: e.remark(), Icon: "play", Tip: "Watch it play",
		Disabled: e.result.Games == nil || !e.isDone, Run: func() { s.watch(e.entry) },
		Pressed: view.Pressed(s.replay != nil && s.replay.entry == e.entry),
	}
	place, points, cost := "–", "–", "–"
	if e.isDone {
		place, points, cost = strconv.Itoa(e.rank), strconv.Itoa(e.result.Points), strconv.Itoa(e.result.Cost)
	}
	return view.Element{
		Tag: "tr", Attributes: map[string]string{"data-rank": strconv.Itoa(e.rank)},
		Parts: s.cells("td", place, view.Element{Tag: "td", Parts: []view.Part{name}}, points, cost),
	}
}

func (s *Screen) cells(tag, place string, name view.Part, points, cost string) []view.Part {
	cells := []view.Part{display.Words(tag, "rank", place), name, display.Words(tag, "points", points)}
	if s.shown.Cost != "" {
		cells = append(cells, display.Words(tag, "cost", cost))
	}
	return cells
}
