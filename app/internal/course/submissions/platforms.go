package submissions

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"robotworld/app/link/repair"
)

const unsureNote = "Some files’ names do not tell which number is the student’s ID in Canvas. " +
	"Each has a row of its own, which is not in the file for Canvas. Enter those grades there by hand."

// addOwned adds a file to the student that the platform has named for it.
func (c *collector) addOwned(f file, o owner) {
	place, known := c.places[o.key]
	if !known {
		place = len(c.class.Students)
		c.places[o.key] = place
		c.class.Students = append(c.class.Students, Submission{Name: tidy(o.name), Number: o.number})
	}
	student := &c.class.Students[place]
	if attempt := [2]string{o.key, o.attempt}; o.attempt != "" && !c.attempts[attempt] {
		c.attempts[attempt] = true
		student.Attempts++
	}
	if o.isUnsure && !slices.Contains(c.class.Notes, unsureNote) {
		c.class.Notes = append(c.class.Notes, unsureNote)
	}
	student.Late = student.Late || o.late
	c.class.Blind = c.class.Blind || o.blind
	earlier := len(student.Programs)
	text := c.search(student, f, cmp.Or(o.ownName, path.Base(f.path)))
	setAttempt(student.Programs[earlier:], o.attempt)
	switch {
	case o.isPage:
		c.readCanvasTitle(student, firstWords(text))
	case c.class.Source == BlackboardZip && o.ownName == "":
		c.readReceipt(student, firstWords(text), o)
	}
}

// firstWords returns the first line with no link in it.
func firstWords(text string) string {
	for line := range strings.Lines(text) {
		if !repair.HasLink(line) {
			return tidy(line)
		}
	}
	return ""
}

// readCanvasTitle reads "Week 3: Ada Ray".
func (c *collector) readCanvasTitle(student *Submission, title string) {
	at := strings.LastIndex(title, ": ")
	if at < 0 {
		return
	}
	c.class.Title = title[:at]
	if !c.class.Blind {
		student.Detail = shortened(title[at+len(": "):])
	}
}

var receiptLine = regexp.MustCompile(`^[^:：]*[:：] ?(.*) \((.+)\)$`)

// readReceipt reads "Name: Ada Ray (adaray)".
func (c *collector) readReceipt(student *Submission, line string, o owner) {
	parts := receiptLine.FindStringSubmatch(line)
	if parts == nil {
		return
	}
	student.Name = parts[1]
	student.Number = parts[2]
	c.class.Title = strings.TrimSuffix(tidy(o.key), "_"+student.Number)
}

// wordsForParticipant are what Moodle writes for a hidden name, as [plainName] gives them.
//
//nolint:misspell // not English
var wordsForParticipant = strings.Fields("participant participante partecipante teilnehmerin teilnehmer deelnemer " +
	"deltager deltaker deltagare osallistuja uczestnik účastník résztvevő sodelujoči partaidea katılımcı " +
	"участник учасник συμμετέχων peserta ngườithamgia 参加者 参与者 參與者 참여자 참가자")

// isHidden reports whether a folder has such a word for its name. An older Moodle writes the team before it.
func isHidden(folder Submission) bool {
	name := folder.Name[strings.LastIndex(folder.Name, "-")+1:]
	return slices.Contains(wordsForParticipant, plainName(name))
}

// hideNames numbers the folders of Moodle's zip if marking is blind: then they all have the word for "Participant".
func (c *collector) hideNames() {
	students := c.class.Students
	differs := func(s Submission) bool { return s.Name != students[0].Name }
	const fewestToTell = 3 // by the names being all alike; two may be namesakes
	areAlike := len(students) >= fewestToTell && !slices.ContainsFunc(students, differs)
	if !areAlike && slices.ContainsFunc(students, func(s Submission) bool { return !isHidden(s) }) {
		return
	}
	c.class.Blind = true
	for i := range students {
		students[i].Name += " " + students[i].Number
	}
}

// commentsHeading begins each student's part of Brightspace's index.html.
var commentsHeading = regexp.MustCompile(`(?i)<td[^>]*colspan[^>]*>`)

// addComments reads what students wrote beside their files in Brightspace. It is headed only by their names,
// so the comment of one who has a namesake, or no file, gets a row of its own.
func (c *collector) addComments(page string) {
	byName := map[string][]int{}
	for i, s := range c.class.Students {
		byName[sortedWords(s.Name)] = append(byName[sortedWords(s.Name)], i)
	}
	parts := commentsHeading.Split(page, -1)
	comments := make([]Submission, len(parts))
	headed := map[string]int{}
	for i := 0; i < len(parts) && c.pause() == nil; i++ {
		text := textOfMarkup(parts[i], nil)
		name, _, _ := strings.Cut(text, "\n")
		comments[i] = Submission{Name: shortened(tidy(wordsBeside(name))), Links: linksIn(text)}
		headed[sortedWords(comments[i].Name)]++
	}
	for _, comment := range comments {
		name := sortedWords(comment.Name)
		if places := byName[name]; len(places) == 1 && headed[name] == 1 {
			student := &c.class.Students[places[0]]
			student.Links = withLinks(student.Links, comment.Links)
		} else if comment.Links != nil {
			c.class.Students = append(c.class.Students, comment)
		}
	}
}

// sortedWords is the same for "Ray, Ada" and "Ada Ray".
func sortedWords(name string) string {
	return strings.Join(slices.Sorted(slices.Values(wordsOf(name))), " ")
}
