package homework

import (
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/goal"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/view"
	"robotworld/engine"
)

// What the platform keeps for a student has a line for each task that was
// tried: its key, a colon, and the result's fields. Where the moves do not fit,
// a task that is done has only the field done, with the ID of the goal that was met.
const (
	lineEnd = ";"
	doneKey = "done"
)

const platformTopic = "platform"

// unreached is the notice for a package that cannot reach its course platform. how says what to do with the result.
func unreached(how string) view.Notice {
	advice := " It has not got your grade, so choose " + how + " and send your teacher the link."
	return view.Notice{Topic: platformTopic, Text: engine.Sentence(scorm.ErrUnreachable.Error()) + advice}
}

// graded reports whether a platform has the student's grade as it stands.
func (h *homework) graded() bool { return h.platform != nil && h.platform.Records && !h.unsent }

// readPlatform takes in what the student has done on other devices.
func (h *homework) readPlatform(pace engine.Pace) error {
	if h.platform == nil || h.heard {
		return nil
	}
	for line := range strings.SplitSeq(h.platform.Saved, lineEnd) {
		key, text, _ := strings.Cut(line, ":")
		i := slices.IndexFunc(h.set.Tasks, func(t assignment.Task) bool { return h.set.Key(t) == key })
		fields, err := engine.ParseFields(text)
		if i < 0 || err != nil { // of a task that the teacher has taken out
			continue
		}
		task := h.set.Tasks[i]
		h.results.markOnly[task.Number] = goal.UpgradeID(fields[doneKey]) == goal.ID(task.Goal)
		if _, err := h.results.bring(task, assignment.ReadResult(fields), pace); err != nil {
			return err
		}
	}
	h.heard = true
	return nil
}

// greetPlatform says how things stand with the platform, on each new screen.
func (h *homework) greetPlatform() {
	switch {
	case h.platform == nil && h.packaged:
		h.env.host.Messages.Notify(unreached("Hand in"))
	case h.platform == nil:
	case !h.platform.Records:
		if !h.greeted {
			const text = "The course platform shows this as a review or a preview. " +
				"You can play, but your grade stays as it is."
			h.env.host.Messages.Notify(view.Notice{Topic: platformTopic, Text: text})
		}
	default:
		h.report()
	}
	h.greeted = true
}

// report sends the grade and the results to the platform, if there is one and it lacks them.
func (h *homework) report() {
	if h.platform == nil || !h.heard {
		return
	}
	_, grade := h.results.progress()
	saved := h.saved()
	if saved == h.platform.Saved && grade <= h.platform.Grade() && !h.unsent {
		return
	}
	h.unsent = h.platform.Report(grade, saved) != nil
	if h.unsent {
		h.env.host.Messages.Notify(unreached("Hand in"))
	} else if h.platform.Records {
		h.env.host.Messages.Withdraw(platformTopic)
	}
}

// saved writes the results in the room that a platform has. Every task that is
// done keeps its mark. The room that is left goes to wins first, and short ones first.
func (h *homework) saved() string {
	lines := map[int]string{}
	room := scorm.MaxSaved
	line := func(task assignment.Task, fields engine.Fields) string {
		return h.set.Key(task) + ":" + fields.String() + lineEnd
	}
	for _, task := range h.set.Tasks {
		if h.results.done(task) {
			lines[task.Number] = line(task, engine.Fields{doneKey: goal.ID(task.Goal)})
			room -= len(lines[task.Number])
		}
	}
	for _, task := range slices.SortedStableFunc(slices.Values(h.set.Tasks), h.winsThenShortFirst) {
		best, tried := h.results.best[task.Number]
		whole := line(task, best.Fields())
		if more := len(whole) - len(lines[task.Number]); tried && best.Done == h.results.done(task) && more <= room {
			lines[task.Number] = whole
			room -= more
		}
	}
	var text strings.Builder
	for _, task := range h.set.Tasks {
		text.WriteString(lines[task.Number])
	}
	return text.String()
}

func (h *homework) winsThenShortFirst(t, u assignment.Task) int {
	first := h.results.best[t.Number]
	second := h.results.best[u.Number]
	switch {
	case first.Done == second.Done:
		return len(first.Moves) - len(second.Moves)
	case first.Done:
		return -1
	default:
		return 1
	}
}
