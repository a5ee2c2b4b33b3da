package robotrun

import (
	"robotworld/app/link"
	"robotworld/app/notes"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/run"
)

// Ways implements [play.Game].
func (g Game) Ways(host play.Host) []view.Command {
	start := view.Command{
		Action: "start-run", Label: "Run", Detail: "Endless waves, upgrades and a score.",
		Run: host.Dialogs.Closing(func() { host.Navigate.PressTab(g) }),
	}
	return append([]view.Command{start}, runs.Ways(host)...)
}

// Unfinished implements [play.Game].
func (Game) Unfinished(host play.Host) (link.Link, bool) {
	fields := host.Notes.Get(notes.RunInPlay, "")
	l, err := link.Read(fields, run.Game{})
	if err != nil || len(fields) == 0 {
		l = host.Navigate.Link().Switch(run.Game{})
	}
	return l, true
}

// ownRun is the [play.Purpose] of a run that is no homework. The game's tab leads back to it.
type ownRun struct {
	play.Purpose
	match *play.Match
}

func (r ownRun) Played() {
	r.Purpose.Played()
	r.remember()
}

func (r ownRun) Helped() {
	r.Purpose.Helped()
	r.remember()
}

func (r ownRun) remember() {
	switch m := r.match; {
	case m.Link().Embedded(): // it belongs to its course page
	case m.Playing():
		m.Notes.Set(notes.RunInPlay, "", m.Link().Fields())
	default:
		m.Notes.Set(notes.RunInPlay, "", engine.Fields{})
	}
}
