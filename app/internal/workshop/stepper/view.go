package stepper

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/engine/exercises"
)

// Keys are the help's lines for [Stepper.Press].
var Keys = view.KeyList{
	{"↑ ↓", "While you watch: one line back or on"},
	{"← →", "One move back or on"},
	{"Space", "Play or pause"},
	{"Home End", "The start or the end of the run"},
}

// Controls returns the buttons and the slider.
func (s *Stepper) Controls() view.Part {
	lineBack := s.jump("previous-line", "previous", "Line back", s.nearest(-1, isLine))
	lineBack.Class = "by-line"
	nextLine := s.jump("next-line", "next", "Next line", s.nearest(1, isLine))
	nextLine.Class = "by-line"
	controls := s.MoveControls(fmt.Sprintf("Board %d of %d", s.stops[s.at].frame+1, len(s.recording.Frames)))
	controls.Parts = append(controls.Parts, view.NewBox("row lines", lineBack, nextLine))
	return controls
}

// MoveControls is [Stepper.Controls] for a recording that has no lines. The label is the slider's.
func (s *Stepper) MoveControls(label string) view.Box {
	playback := view.IconButton("playback", "play", "Play", s.togglePlayback)
	if s.playback.Running() {
		playback = view.IconButton("playback", "pause", "Pause", s.togglePlayback)
	}
	return view.Box{Class: "stepper", Label: "Steps of the run", Parts: []view.Part{
		view.Row(
			s.jump("first", "first", "Start of the run", 0),
			s.jump("previous", "previous", "Previous move", s.nearest(-1, isMove)),
			playback,
			s.jump("next", "next", "Next move", s.nearest(1, isMove)),
			s.jump("last", "last", "End of the run", s.end())),
		s.slider(label),
	}}
}

func (s *Stepper) jump(action, icon, label string, to int) view.Command {
	button := view.IconButton(action, icon, label, func() { s.seek(to) })
	button.Disabled = to == s.at
	return button
}

func (s *Stepper) slider(label string) view.Part {
	last := len(s.recording.Frames) - 1
	if last < 1 {
		return nil
	}
	frame := s.stops[s.at].frame
	return view.Field{
		Label: label, Type: "range", Max: last, Value: strconv.Itoa(frame),
		OnInput: func(value string) {
			to, _ := strconv.Atoi(value) // a range has only numbers
			s.seek(max(0, slices.Index(s.stops, stop{frame: to})))
		},
	}
}

// Where says which line is about to run. file is the one in the editor.
func (s *Stepper) Where(file string) string {
	m := s.Moment()
	switch {
	case s.AtEnd() || s.playback.Running():
		return ""
	case m == nil && s.nearest(1, isLine) == s.end():
		return "No more lines were recorded. You can go on move by move."
	case m == nil:
		return "Press Next line to follow your code."
	}
	text := fmt.Sprintf("Line %d", m.Line)
	if m.File != file {
		text += " of " + m.File
	}
	switch {
	case m.Returned != "":
		text += fmt.Sprintf(": %s returns %s", m.Function, m.Returned)
	case m.Function != "":
		text += ", in " + m.Function + ", runs next."
	default:
		text += " runs next."
	}
	if m.Cut {
		text += " The lines after it were too many to record."
	}
	return text
}

// Variables shows those of the line that is about to run, and marks what the last line has changed.
func (s *Stepper) Variables() view.Part {
	m := s.Moment()
	if m == nil {
		return nil
	}
	before := s.earlierIn(m.Function)
	var entries []view.Part
	for _, variable := range shortFirst(m.Variables) {
		value := display.Code("dd", byRows(variable[1]))
		if before != nil && !slices.Contains(before.Variables, variable) {
			value.Class = "changed"
		}
		entries = append(entries, display.Code("dt", variable[0]), value)
	}
	return view.Element{Tag: "dl", Class: "variables", Parts: entries}
}

// shortFirst keeps a long value, such as a board, from pushing the others out of sight.
func shortFirst(variables [][2]string) [][2]string {
	const longestInALine = 32
	var short, long [][2]string
	for _, variable := range variables {
		if len(variable[1]) <= longestInALine {
			short = append(short, variable)
		} else {
			long = append(long, variable)
		}
	}
	return append(short, long...)
}

// byRows begins a new line for each list in a list of lists.
func byRows(value string) string {
	if !strings.HasPrefix(value, "[[") {
		return value
	}
	return strings.ReplaceAll(value, "], [", "],\n [")
}

// earlierIn returns the moment before this one in the same call of a function, or nil.
func (s *Stepper) earlierIn(function string) *exercises.Moment {
	for _, earlier := range slices.Backward(s.stops[:s.at]) {
		if m := earlier.moment; m != nil && m.Function == function {
			if m.Returned != "" {
				return nil
			}
			return m
		}
	}
	return nil
}
