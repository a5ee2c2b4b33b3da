package scorm

import (
	"cmp"
	"slices"
	"strings"

	"robotworld/app/internal/course/goal"
	"robotworld/engine"
	"robotworld/engine/stable"
)

// MaxRecord is the most characters that every platform keeps for a student.
const MaxRecord = 4096

// usableRoom leaves room for the padding of [Session.setRecord].
const usableRoom = MaxRecord - len(lineEnd)

// A record is written as stamp:ID;KEY:done=GOAL&moves=MOVES;KEY:moves=MOVES; and so on, with code:PACK; at the end.
const (
	lineEnd  = ";"
	stampKey = "stamp"
	markKey  = "done"
	codeKey  = "code"
)

// Record is what the platform keeps of a student's attempt, besides the grade.
type Record struct {
	// Stamp tells this attempt from all others. Work in a browser counts only under the stamp that it was done under.
	Stamp string
	Lines []Line
	Code  string // packed as in a hand-in, or "" where none has fitted
}

// Line is the best result of one task.
type Line struct {
	Key  string // of the task
	Mark string // the ID of the goal that was met, or ""
	Game string // the result's fields, or "" where they did not fit
}

func readRecord(text string) (r Record) {
	text = text[:strings.LastIndex(text, lineEnd)+1] // a platform may have cut the last line short
	for line := range strings.SplitSeq(text, lineEnd) {
		key, value, found := strings.Cut(line, ":")
		fields, err := engine.ParseFields(value)
		switch {
		case key == stampKey:
			r.Stamp = value
		case key == codeKey:
			r.Code = value
		case found && err == nil:
			mark := goal.UpgradeID(fields[markKey])
			delete(fields, markKey)
			r.Lines = append(r.Lines, Line{Key: key, Mark: mark, Game: fields.String()})
		}
	}
	return r
}

// Line returns the line of a task. It is the zero Line if there is none.
func (r Record) Line(key string) Line {
	if i := slices.IndexFunc(r.Lines, func(l Line) bool { return l.Key == key }); i >= 0 {
		return r.Lines[i]
	}
	return Line{}
}

// lacks reports whether a task is done, and the record does not show it. Earlier releases wrote a win with no mark.
func (r Record) lacks(task Task) bool {
	kept := r.Line(task.Key)
	hasGame := task.Game != "" && kept.Game == task.Game
	return task.Done() && kept.Mark != task.Mark && !hasGame
}

// with returns the record with the tasks' results in it. The lines of other tasks stay, and so do the marks
// of other goals: the teacher may bring them back.
func (r Record) with(tasks []Task) Record {
	var lines []Line
	for _, task := range tasks {
		kept := r.Line(task.Key)
		if task.Done() || kept.Mark == "" && task.Game != "" {
			lines = append(lines, task.Line)
		} else if kept.Key != "" {
			lines = append(lines, kept)
		}
	}
	for _, line := range r.Lines {
		if !slices.ContainsFunc(tasks, func(t Task) bool { return t.Key == line.Key }) {
			lines = append(lines, line)
		}
	}
	r.Lines = lines
	return r
}

// HasRoomFor reports whether some code fits beside the marks.
func (r Record) HasRoomFor(code string) bool {
	r.Code = code
	return readRecord(r.write(usableRoom)).Code == code
}

// write spells the record in at most room characters. That goes to the marks first, in their order.
// Then it goes to the code, and then to the moves: to wins before other games, and to short ones before long ones.
func (r Record) write(room int) string {
	texts := map[string]string{}
	put := func(key, value string) {
		text := key + ":" + value + lineEnd
		if more := len(text) - len(texts[key]); value != "" && more <= room {
			texts[key] = text
			room -= more
		}
	}
	if r.Stamp != EarlyStamp {
		put(stampKey, r.Stamp)
	}
	for _, line := range r.Lines {
		put(line.Key, line.markField())
	}
	put(codeKey, r.Code)
	lines := slices.Clone(r.Lines)
	stable.Sort(lines, winsThenShortFirst)
	for _, line := range lines {
		put(line.Key, strings.Trim(line.markField()+"&"+line.Game, "&"))
	}

	var text strings.Builder
	text.WriteString(texts[stampKey])
	for _, line := range r.Lines {
		text.WriteString(texts[line.Key])
		delete(texts, line.Key) // a damaged record may have a key twice
	}
	return text.String() + texts[codeKey]
}

func (l Line) markField() string {
	if l.Mark == "" {
		return ""
	}
	return engine.Fields{markKey: l.Mark}.String()
}

func winsThenShortFirst(a, b Line) int {
	switch {
	case (a.Mark == "") == (b.Mark == ""):
		return cmp.Compare(len(a.Game), len(b.Game))
	case a.Mark != "":
		return -1
	default:
		return 1
	}
}
