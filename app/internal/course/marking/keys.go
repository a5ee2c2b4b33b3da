package marking

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"robotworld/app/internal/course/submissions"
	"robotworld/app/link/repair"
)

// Keys find a row's student again in another round of marking. No two rows of a sheet have a key in common.
// They are stored, so how they are made must never change. They are digests, so they show no name.
type Keys struct {
	Own   []string // what is kept for this row goes under these, the surest first
	Other []string // what was kept under these is this row's too
	Hint  string   // may be shared: what was kept with the same hint could be this row's
	Whom  Whom     // tells whether what a key finds is surely this row's
}

// giveKeys gives each row its keys, less those that would fit another row too.
func (r *roll) giveKeys(pause func() error) error {
	rowsWith := map[string]int{}
	twins := map[string]int{}
	allGames := r.allGames()
	for i, s := range r.students {
		if err := pause(); err != nil {
			return err
		}
		keys := r.keysOf(s, twins)
		for _, key := range slices.Concat(keys.Own, keys.Other) {
			rowsWith[key]++
		}
		keys.Whom = r.whom(s, allGames)
		r.sheet.Rows[i].Keys = keys
	}
	isShared := func(key string) bool { return rowsWith[key] > 1 }
	for i := range r.sheet.Rows {
		keys := &r.sheet.Rows[i].Keys
		keys.Own = slices.DeleteFunc(keys.Own, isShared)
		keys.Other = slices.DeleteFunc(keys.Other, isShared)
	}
	return nil
}

// keysOf counts in twins the rows that are alike in every way, since only their order tells those apart.
func (r *roll) keysOf(s *student, twins map[string]int) Keys {
	id := s.works[0].id
	label := Letters(r.labelOf(s))
	keys := Keys{Hint: digest("hint", cmp.Or(id, label, s.Number))}
	var byID, byIDAndLabel []string
	if id != "" {
		byID = []string{digest("id", id)}
		byIDAndLabel = []string{digest("id and label", id, label)}
	}
	place := r.placeOnPlatform(s)
	if place == "" {
		whole := digest("whole", id, label, Letters(s.Name), strings.Join(s.Links, " ")+r.programsOf(s))
		twins[whole]++
		keys.Own = slices.Concat([]string{digest(whole, strconv.Itoa(twins[whole]))}, byID, byIDAndLabel)
		return keys
	}
	// Another activity or site may give the same number to somebody else, so the name or the ID must agree too.
	if !r.class.Blind {
		keys.Own = append([]string{digest("place and label", place, label)}, byIDAndLabel...)
	}
	if id != "" {
		keys.Own = append(keys.Own, digest("place and id", place, id))
	}
	if keys.Own == nil {
		keys.Own = []string{digest("place", place)}
	} else {
		keys.Other = append([]string{digest("place", place)}, byID...)
	}
	return keys
}

// programsOf tells apart loose files that have the same name. Where no code is set, they are no part of the work.
func (r *roll) programsOf(s *student) string {
	if s.Programs == nil || !r.sheet.HasCode() {
		return ""
	}
	var texts []string
	for _, program := range s.Programs {
		texts = append(texts, program.Text)
	}
	return digest(texts...)
}

// placeOnPlatform returns a platform's own ID for a student, with a fixed name for the platform. It is "" for none.
func (r *roll) placeOnPlatform(s *student) string {
	platform := map[submissions.Source]string{
		submissions.MoodleWorksheet: "moodle", submissions.MoodleZip: "moodle", submissions.CanvasZip: "canvas",
		submissions.BlackboardZip: "blackboard", submissions.BrightspaceZip: "brightspace",
	}[r.class.Source]
	switch {
	case platform != "" && s.Number != "":
		return platform + " " + s.Number
	case r.class.Source == submissions.Folders && s.Name != "":
		return "folder " + s.Name
	default:
		return ""
	}
}

// labelOf returns a row's name. For a row of a table, that is all its cells that have no link.
func (r *roll) labelOf(s *student) string {
	if r.class.Source != submissions.PlainTable {
		return s.Name
	}
	cells := slices.Clone(r.class.Table.Original(s.Row))
	return strings.Join(slices.DeleteFunc(cells, repair.HasLink), " ")
}

// Letters returns the letters and digits of a text, in lower case. Platforms and spreadsheets change the rest.
func Letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func digest(parts ...string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(strings.Join(parts, "\n"))) // a hash never fails to write
	return strconv.FormatUint(hash.Sum64(), 36)
}
