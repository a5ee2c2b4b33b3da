package course

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/results"
	"robotworld/app/task"
	"robotworld/app/view"
	"robotworld/engine"
)

// Checker replays a class's links. Keep it between openings, so that closing
// its dialog loses nothing that was pasted.
type Checker struct {
	Services play.Services
	Games    play.Games

	set, lines string
	work       task.Task
	rows       []results.Row
	compared   bool
	table      *view.Fixed
	outcome    string
}

// Show opens the dialog.
func (c *Checker) Show() {
	c.Services.Dialogs.Push(view.Dialog{Title: "Check results", Class: "broad", Body: c.parts, OnClose: c.work.Stop})
}

func (c *Checker) check() {
	set, lines := strings.TrimSpace(c.set), c.lines
	c.rows, c.table, c.outcome = nil, nil, ""
	task.Run(c.Services.Loop, &c.work, func(pace engine.Pace) ([]results.Row, error) {
		return results.Checker{Games: c.Games.Rules(), Par: c.par}.Check(set, lines, pace)
	}, func(rows []results.Row, err error) {
		if err != nil {
			c.outcome = engine.Sentence(err.Error())
			return
		}
		c.rows, c.compared = rows, set != ""
		c.table, c.outcome = tabulate(rows, c.compared), summarize(rows, c.compared)+c.doubtSet(set, rows)
	})
}

func (c *Checker) par(game engine.Game, start engine.World, pace engine.Pace) (int, error) {
	assessment, err := c.Games.Find(game).Assess(start, pace)
	return assessment.Par, err
}

func (c *Checker) cancel() {
	c.work.Stop()
	c.outcome = "The check was called off."
}

func tabulate(rows []results.Row, compared bool) *view.Fixed {
	table := view.Table{Headings: results.Headings()}
	for _, row := range rows {
		table.Rows = append(table.Rows, row.Cells(compared))
	}
	return &view.Fixed{Box: view.NewBox("", view.Panel{Class: "results", Label: "Results", Scrolls: true, Parts: []view.Part{table}})}
}

func summarize(rows []results.Row, compared bool) string {
	var won, bad int
	for _, row := range rows {
		if row.Problem != nil {
			bad++
		} else if row.Status == engine.Won && (row.SameGame || !compared) {
			won++
		}
	}
	if compared {
		return fmt.Sprintf("Lines checked: %d. Wins on your game: %d. Lines with a problem: %d.", len(rows), won, bad)
	}
	return fmt.Sprintf("Lines checked: %d. Wins: %d. Lines with a problem: %d.", len(rows), won, bad)
}

// doubtSet warns where no line is the game that was set, but some begin like its link.
func (c *Checker) doubtSet(set string, rows []results.Row) string {
	wanted, err := link.Parse(set, c.Games.Rules()...)
	if err != nil || set == "" || slices.ContainsFunc(rows, func(row results.Row) bool { return row.SameGame }) {
		return ""
	}
	if wanted.Doubt() != nil {
		return " The link that you set ends in punctuation, which was read as part of its " + wanted.Doubt().Key + "."
	}
	for _, row := range rows {
		if handedIn, err := link.Parse(row.Link, c.Games.Rules()...); err == nil && beginsLike(handedIn.Record, wanted.Record) {
			return " The link that you set may be cut short: it is only the beginning of the game on line " + strconv.Itoa(row.Line) + "."
		}
	}
	return ""
}

func beginsLike(whole, part engine.Record) bool {
	fields := whole.Start().Fields()
	for key, value := range part.Start().Fields() {
		if !strings.HasPrefix(fields[key], value) {
			return false
		}
	}
	return true
}

func (c *Checker) parts() []view.Part {
	var table view.Part
	if c.table != nil {
		table = c.table
	}
	return []view.Part{
		view.Field{Label: "The link that you set", Value: c.set, OnInput: func(value string) { c.set = value }},
		view.Field{Label: "Your students’ links, one a line, with or without a name in front", Value: c.lines, Lines: 5,
			OnInput: func(value string) { c.lines = value }},
		view.Row(
			view.Command{Action: "run-check", Label: "Check", Icon: "check", Primary: true, Disabled: c.lines == "", Run: c.check},
			view.Command{Action: "csv", Label: "Download CSV", Icon: "download", Disabled: c.rows == nil, Run: func() {
				c.Services.Share.Download("robotworld-results.csv", results.CSV(c.rows, c.compared))
			}}),
		view.ProgressOf(&c.work, "Replaying…", c.cancel),
		view.Text{Text: c.outcome, Live: true},
		table,
		view.Soft(
			"A link proves that these moves win this board. It does not prove who found them, or with what help:",
			"the counts of hints and undos are part of the link, and anybody can edit them."),
	}
}
