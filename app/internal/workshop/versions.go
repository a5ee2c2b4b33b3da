package workshop

import (
	"slices"

	"robotworld/app/internal/workshop/code"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// versionsAtOnce is how many more the dialog lists for each press.
const versionsAtOnce = 30

// showVersions opens a list of earlier versions, with the chosen one beside it to read.
func (e *editor) showVersions() {
	var ids []string
	for _, step := range e.steps {
		ids = append(ids, step.ID)
	}
	versions := slices.DeleteFunc(e.store.Versions(e.about.Name, ids), func(v code.Version) bool {
		return v.Passed == "" && v.Text == e.file.Text()
	})
	d := &versionsDialog{editor: e, versions: versions, listed: versionsAtOnce}
	e.page.Dialogs.Push(view.Dialog{Title: "Earlier versions of " + e.about.Name, Class: "broad", Body: d.parts})
}

type versionsDialog struct {
	*editor
	versions       []code.Version
	listed, chosen int
}

func (d *versionsDialog) parts() []view.Part {
	again := view.Command{Action: "start-again", Label: "Start again", Icon: "restart", Run: d.startAgain}
	if len(d.versions) == 0 {
		const none = "There are none yet. One is kept whenever your code passes a step, or other code takes its place."
		return []view.Part{view.Text{Text: none}, view.Row(again)}
	}
	var buttons []view.Part
	for i, version := range d.versions[:min(d.listed, len(d.versions))] {
		buttons = append(buttons, view.Command{
			Action: "version", Label: d.describe(version), Pressed: view.Pressed(i == d.chosen),
			Detail: d.page.Browser.LocalTime(version.At) + ", " + engine.Count(code.Lines(version.Text), "line"),
			Run:    func() { d.chosen = i },
		})
	}
	if d.listed < len(d.versions) {
		buttons = append(buttons, view.Command{Action: "more", Label: "Older ones", Run: func() {
			d.listed += versionsAtOnce
		}})
	}
	text := d.versions[d.chosen].Text
	use := view.Command{Action: "use-version", Label: "Use this version", Primary: true, Run: func() {
		d.replace(text, code.BeforeOlder, "This is the earlier version.")
	}}
	preview := view.Panel{Label: "Its code", Scrolls: true, Parts: []view.Part{display.Code("pre", text)}}
	return []view.Part{
		view.NewBox("versions", view.NewBox("items", buttons...), preview),
		view.NewBox("row versions-footer", use, view.Soft("The code that you have now is kept too."), again),
	}
}

func (d *versionsDialog) describe(v code.Version) string {
	if i := slices.IndexFunc(d.steps, func(e exercises.Exercise) bool { return e.ID == v.Passed }); i >= 0 {
		return "Passed: " + d.steps[i].Title
	}
	switch v.Reason {
	case code.BeforeOpen:
		return "Before you opened a file"
	case code.BeforeStart:
		return "Before you started again"
	case code.BeforeOlder:
		return "Before you went back"
	case code.Elsewhere:
		return "From another assignment"
	case code.Typed:
	}
	if v.Brought {
		return "From a link or the course platform"
	}
	return "While you worked"
}
