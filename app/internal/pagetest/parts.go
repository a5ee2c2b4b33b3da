package pagetest

import (
	"slices"
	"strconv"
	"strings"

	"robotworld/app/view"
)

// Parts lists the parts of one type that can be used now: those of a modal dialog, or else all.
func Parts[P view.Part](t *Tab) []P { return partsOf[P](t.reader) }

func partsOf[P view.Part](r reader) (found []P) {
	for _, part := range r.parts() {
		if p, ok := part.(P); ok {
			found = append(found, p)
		}
	}
	return found
}

func (r reader) parts() []view.Part {
	v := r.Page.View()
	var top []view.Part
	if v.Dialog != nil {
		closeButton := view.Command{Action: "close", Run: r.Page.Dialogs.Pop}
		top = append(v.Dialog.Body(), view.Heading(v.Dialog.Title), closeButton)
	}
	if v.Dialog == nil || v.Dialog.Modeless {
		content := []view.Part{v.Progress, view.Heading(v.Caption), v.Body, v.Side, v.UnderBoard, v.UnderTabs}
		top = slices.Concat(top, bannerParts(v.Alert), bannerParts(v.Notices), content, v.Tabs, v.Toolbar, v.Buttons)
	}
	return flatten(top)
}

func bannerParts(b view.Banner) []view.Part {
	if b.Texts == nil {
		return nil
	}
	return append(view.Buttons(b.Commands), b.Dismiss)
}

func flatten(parts []view.Part) (all []view.Part) {
	for _, part := range parts {
		all = append(append(all, part), flatten(children(part))...)
	}
	return all
}

func children(part view.Part) (inner []view.Part) {
	switch part := part.(type) {
	case view.Box:
		return part.Parts
	case *view.Fixed:
		return part.Parts
	case view.Panel:
		return part.Parts
	case view.Element:
		return part.Parts
	case view.Progress:
		return []view.Part{part.Cancel}
	case view.Log:
		return []view.Part{part.Earlier}
	case view.Choices:
		for _, check := range part.Checks {
			inner = append(inner, check)
		}
	case view.Legend:
		for _, entry := range part.Entries {
			inner = append(inner, view.Text{Text: strings.TrimSpace(entry.Name + " " + entry.Text)})
			inner = append(inner, entry.Buttons...)
		}
	}
	return inner
}

// Text returns the words of the parts that can be used now, a line for each.
func (r reader) Text() string {
	var lines []string
	for _, part := range r.parts() {
		lines = append(lines, words(part)...)
	}
	return strings.Join(lines, "\n")
}

func words(part view.Part) (lines []string) {
	switch part := part.(type) {
	case view.Text:
		return []string{part.Text}
	case view.Heading:
		return []string{string(part)}
	case view.Element:
		return elementWords(part)
	case view.Panel:
		return []string{part.Title}
	case view.Command:
		return []string{caption(part)}
	case view.Anchor:
		return []string{part.Label}
	case view.Field:
		return []string{part.Label}
	case view.Progress:
		return []string{part.Label}
	case view.Fact:
		return []string{part.Name + " " + part.Value}
	case view.StatusLine:
		for _, stat := range part.Stats {
			lines = append(lines, stat.Text)
		}
		return []string{strings.Join(lines, " ")}
	case view.Lessons:
		for _, lesson := range part {
			lines = append(lines, lesson.Text)
		}
	case view.KeyList:
		for _, entry := range part {
			lines = append(lines, entry[0]+": "+entry[1])
		}
	case view.Log:
		for _, line := range part.Lines {
			lines = append(lines, line.Story)
		}
	case *view.Roster:
		for i := range part.Len {
			lines = append(lines, rowText(part.Row(i)))
		}
	case view.Tally:
		for _, row := range part.Rows {
			lines = append(lines, row.Name+"|"+strconv.Itoa(row.Number))
		}
		if part.Sum != "" {
			lines = append(lines, part.Sum+"|"+strconv.Itoa(part.Total()))
		}
	}
	return lines
}

// elementWords keeps a paragraph on one line. Its pieces come once more after it.
func elementWords(e view.Element) []string {
	pieces := []string{e.Text}
	if e.Tag == "p" {
		for _, part := range flatten(e.Parts) {
			if piece, ok := part.(view.Element); ok {
				pieces = append(pieces, piece.Text)
			}
		}
	}
	text := strings.Join(pieces, "")
	if text == "" || e.Tag == "style" {
		return nil
	}
	return []string{text}
}

func rowText(row view.RosterRow) string {
	var cells []string
	for _, cell := range row.Cells {
		cells = append(cells, strings.TrimSpace(cell.Text+" "+cell.Detail))
	}
	return strings.Join(cells, "|")
}

func caption(c view.Command) string { return strings.TrimSuffix(c.Label+": "+c.Detail, ": ") }

func (pretend) DrawRoster(roster *view.Roster) view.Part { return roster }
