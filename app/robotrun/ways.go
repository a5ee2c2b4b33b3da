package robotrun

import (
	"maps"
	"slices"
	"strings"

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

// The note of the runs in play is the latest one's link. Its field earlierField has a line for each of the others.
const (
	earlierField = "earlier"
	mostInPlay   = 5
)

// inPlay returns the links of the unfinished runs, the latest first.
func inPlay(host play.Host) (links []link.Link) {
	latest := host.Notes.Get(notes.RunInPlay, "")
	earlier := latest[earlierField]
	delete(latest, earlierField)
	for line := range strings.FieldsSeq(latest.String() + "\n" + earlier) {
		if l, err := link.Parse("#"+line, run.Game{}); err == nil {
			links = append(links, l)
		}
	}
	return links
}

func isLatestInPlay(host play.Host, l link.Link) bool {
	latest := host.Notes.Get(notes.RunInPlay, "")
	delete(latest, earlierField)
	return len(latest) > 0 && maps.Equal(latest, l.Fields())
}

func setInPlay(host play.Host, links []link.Link) {
	note := engine.Fields{}
	for i, l := range links[:min(len(links), mostInPlay)] {
		if i == 0 {
			note = l.Fields()
		} else {
			note[earlierField] += l.String() + "\n"
		}
	}
	host.Notes.Set(notes.RunInPlay, "", note)
}

// Unfinished implements [play.Game]. From a daily run or a replay, it is a run of the player's own.
func (Game) Unfinished(host play.Host) (link.Link, bool) {
	open := host.Navigate.Link()
	_, inRun := open.Record.Game.(run.Game)
	for _, l := range inPlay(host) {
		if !inRun || play.IsOwnGame(l) {
			return l, true
		}
	}
	return open.Switch(run.Game{}), true
}

// ownRun is the [play.Purpose] of a run that is no homework. The game's tab leads back to it.
type ownRun struct {
	play.Purpose
	match *play.Match
}

func (r ownRun) Played(before engine.Record) {
	r.Purpose.Played(before)
	m := r.match
	if m.Link().Embedded() { // it belongs to its course page
		return
	}
	if m.Playing() && isLatestInPlay(m.Host, m.Link()) { // as after most moves
		return
	}
	links := slices.DeleteFunc(inPlay(m.Host), func(l link.Link) bool {
		return l.SaveName() == m.Link().SaveName() || l.Record.Seed == before.Seed
	})
	if m.Playing() {
		links = append([]link.Link{m.Link()}, links...)
	}
	setInPlay(m.Host, links)
}
