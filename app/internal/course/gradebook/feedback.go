package gradebook

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"html"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/marking"
	"robotworld/engine"
)

// What this package adds to a student's feedback stands in blocks, as in
//
//	[RobotWorld: Counted: task 1. Not counted: task 2. #3fa9]
//
// The tag at the end is a checksum of the words. So a later round can tell a block that it may
// replace from one that the teacher has reworded on the platform. Platforms store these marks.
const (
	tasksOpening   = "[RobotWorld:"
	commentOpening = "[Teacher:"
	stampsOpening  = "[Ref:"
	tagLength      = len("#3fa9]")
)

// tagOf leaves out only what a platform's editor changes by itself: the kind of space, and how a sign is written.
func tagOf(words string) string {
	plain := strings.Join(strings.Fields(html.UnescapeString(words)), " ")
	return fmt.Sprintf("#%04x]", crc32.ChecksumIEEE([]byte(plain))&0xffff)
}

// hasArrived reports whether the platform has had an entry. What it has now is then the teacher's later word.
func (b *Book) hasArrived(e entry, row int) bool {
	return e.text != "" && e.stamp != "" && strings.Contains(b.Sheet.Rows[row].Submission.Feedback, e.stamp)
}

// isDeleted reports whether the platform has had a comment, and has it no more.
func (b *Book) isDeleted(comment entry, row int) bool {
	return b.hasArrived(comment, row) && !strings.Contains(b.Sheet.Rows[row].Submission.Feedback, tagOf(comment.text))
}

// feedback returns what a row's cell for feedback is to have. All that the teacher wrote there stays.
func (b *Book) feedback(row int) string {
	text := b.Sheet.Rows[row].Submission.Feedback
	comment := b.entries.of(row, commentEntry)
	if !b.hasArrived(comment, row) {
		text = withBlock(text, commentOpening, comment.text, func(tag string) bool {
			return slices.Contains(comment.replaces, tag)
		})
	}
	always := func(string) bool { return true }
	g := b.Grade(row)
	explainsOldGrade := g.Origin == FromPlatform && !g.IsEarned() && strings.Contains(text, tasksOpening)
	if b.Sheet.Rows[row].HasWork && !explainsOldGrade {
		text = withBlock(text, tasksOpening, b.whatCounted(row, g.IsEarned()), always)
	}
	var stamps []string
	for _, e := range []entry{b.entries.of(row, gradeEntry), comment} {
		if e.text != "" {
			stamps = append(stamps, e.stamp)
		}
	}
	if stamps == nil { // those of another browser's entries stay
		return text
	}
	return withBlock(text, stampsOpening, strings.Join(stamps, " "), always)
}

// withBlock makes text have a block with some words, or none for no words.
// Other blocks with that opening go, if they are as they were written and their tags are outdated.
func withBlock(text, opening, words string, isOutdated func(tag string) bool) string {
	for from := 0; ; {
		start, end := findBlock(text, from, opening)
		if start < 0 {
			break
		}
		from = end
		if tag := text[end-tagLength : end]; isOutdated(tag) && (words == "" || tag != tagOf(words)) {
			before := strings.TrimRight(text[:start], " ")
			text = strings.TrimSpace(before + text[end:])
			from = 0
		}
	}
	if words == "" || strings.Contains(text, opening) && strings.Contains(text, tagOf(words)) {
		return text
	}
	block := opening + " " + words + " " + tagOf(words)
	if text != "" && !strings.HasSuffix(text, " ") {
		block = " " + block
	}
	return text + block
}

// findBlock returns the first block, from a place in text on, whose words still match its tag. start is -1 for none.
func findBlock(text string, from int, opening string) (start, end int) {
	for {
		offset := strings.Index(text[from:], opening)
		if offset < 0 {
			return -1, 0
		}
		start = from + offset
		from = start + len(opening)
		for at := from; at < len(text); at++ {
			if text[at] == '#' && strings.HasPrefix(text[at:], tagOf(text[from:at])) {
				return start, at + tagLength
			}
		}
	}
}

// whatCounted tells a student how the grade came about.
func (b *Book) whatCounted(row int, isEarned bool) string {
	var counted, others []string
	for i, task := range b.Sheet.Tasks {
		mark := b.Sheet.Rows[row].Marks[i]
		name := "task " + strconv.Itoa(task.Number)
		if task.IsCode() {
			name += " “" + asPlainText(cmp.Or(task.Link.Title(), b.Sheet.ExerciseTitle(i))) + "”"
		}
		if mark.Done {
			counted = append(counted, name)
		} else {
			others = append(others, name+" ("+whyNot(mark)+")")
		}
	}
	var sentences []string
	if counted != nil {
		sentences = append(sentences, "Counted: "+engine.List(counted, "and")+".")
	}
	if others != nil {
		sentences = append(sentences, "Not counted: "+engine.List(others, "and")+".")
	}
	if points := b.Design.Points(row); points != "" {
		sentences = append(sentences, "Design: "+points+" out of 100.")
	}
	if !isEarned {
		sentences = append(sentences, "Your teacher has decided the grade.")
	}
	failure := b.failures().first(b.Sheet.Tasks, b.Sheet.Rows[row].Marks)
	if failure != "" { // last, since it may end in a link
		sentences = append(sentences, failure)
	}
	return strings.Join(sentences, " ")
}

func (b *Book) failures() failures { return failures{site: b.Site, blind: b.Class.Blind} }

func whyNot(mark marking.Mark) string {
	switch {
	case mark.NotGiven:
		return "set or changed after you got the assignment"
	case mark.IsNearMiss():
		return mark.Text() + ", which misses the goal"
	default:
		return mark.Text()
	}
}
