package play

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"robotworld/app/input"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine/grid"
)

const replayInterval = 550 * time.Millisecond

// steerReplay gives the movement keys to the replay, so that none plays a move.
func steerReplay(m *Match, key input.Intent) (used bool) {
	switch {
	case key.Special == input.Escape:
		m.leaveReplay()
	case key.Special == input.First:
		m.seek(0)
	case key.Special == input.Last:
		m.seek(m.session.Len())
	case key.HasStep && key.Step == grid.Stay:
		if !key.Repeat {
			togglePlayback(m)
		}
	case key.HasStep: // left and up go back, right and down go on
		offset := grid.Point{}.Step(key.Step)
		m.seek(m.Turn() + cmp.Or(offset.X, offset.Y))
	default:
		return false
	}
	return true
}

func togglePlayback(m *Match) {
	if m.Repeating() {
		m.Interrupt()
		return
	}
	next := (m.Turn() + 1) % (m.session.Len() + 1) // from the end, begin again
	m.Repeat(replayInterval, func() bool {
		m.showTurn(next)
		next++
		return next <= m.session.Len()
	})
}

// WatchCommand returns a button for an ending that plays the game again from its start.
func (m *Match) WatchCommand() view.Command {
	return view.Command{Action: "watch", Label: "Watch", Run: func() {
		m.EnterReplay()
		togglePlayback(m)
	}}
}

func replayBar(m *Match) view.Part {
	if !m.replay.on {
		return nil
	}
	turn := m.Turn()
	last := m.session.Len()
	jump := func(icon, label string, to int) view.Command {
		button := view.IconButton(icon, icon, label, func() { m.seek(to) })
		button.Disabled = to == turn || to < 0 || to > last
		return button
	}
	playback := view.IconButton("playback", "play", "Play", func() { togglePlayback(m) })
	playback.Disabled = last == 0
	if m.Repeating() {
		playback.Label = "Pause"
		playback.Tip = "Pause"
		playback.Icon = "pause"
	}
	slider := view.Field{
		Label: fmt.Sprintf("Turn %d of %d", turn, last), Type: "range", Max: last, Value: strconv.Itoa(turn),
		OnInput: func(value string) {
			to, _ := strconv.Atoi(value) // a range has only numbers
			m.seek(to)
		},
	}
	explain := view.Command{
		Action: "explaining", Label: "Explain", Tip: "Explain this turn",
		Pressed: view.Pressed(m.replay.explaining), Run: func() { toggleExplaining(m) },
	}
	choices := view.Offered(m.link, []view.Command{
		explain,
		{Action: "play-on", Label: "Play from here", Feature: link.Undo, Disabled: !m.Playing(), Run: m.playFromHere},
		{Action: "done", Label: "Done", Tip: "Leave the replay", Run: m.leaveReplay},
	})
	return view.Box{Class: "replay", Label: "Replay", Parts: []view.Part{
		jump("first", "First turn", 0), jump("previous", "Previous turn", turn-1), playback,
		jump("next", "Next turn", turn+1), jump("last", "Last turn", last),
		slider, view.Row(view.Buttons(choices)...),
	}}
}

func toggleExplaining(m *Match) {
	m.EnterReplay()
	m.replay.explaining = !m.replay.explaining
}

func explanation(m *Match) view.Part {
	if !m.replay.explaining {
		return nil
	}
	var legend view.Legend
	for _, event := range m.session.Events() {
		picture := view.SpriteOf(m.session.Game(), event.Cue().Kind)
		legend.Entries = append(legend.Entries, view.LegendEntry{Picture: picture, Text: event.Explain()})
	}
	title := fmt.Sprintf("Turn %d, explained", m.Turn())
	if legend.Entries == nil {
		title = "Nothing has moved yet"
	}
	parts := []view.Part{legend}
	return view.Panel{Class: "explanation", Title: title, Label: "Explanation", Scrolls: true, Parts: parts}
}
