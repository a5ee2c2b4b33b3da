package gradebook

import (
	"errors"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/submissions"
)

const longestComment = 2000

var (
	errNoGrade     = errors.New("type 0 to 100")
	errLongComment = errors.New("a comment has at most 2,000 characters")
)

// Overrule takes what the teacher has typed as a row's grade. An empty text takes an overrule back.
//
// goesOn says that the text is the last one, changed by one key. If it is then refused,
// the row gets back what it had before the first key: typing 150 must not leave 15.
func (b *Book) Overrule(row int, typed string, goesOn bool) error {
	if !goesOn {
		b.began = b.entries.of(row, gradeEntry)
	}
	text, err := readPercent(typed)
	switch {
	case err != nil && b.entries.of(row, gradeEntry).text != b.began.text:
		b.entries.write(row, b.began)
	case err == nil && text != b.Grade(row).Overrule:
		// The teacher has seen these grades, so the new one may take the place of any.
		seen := []string{b.began.text}
		if earned := b.earnedText(row); earned != "" { // an earlier download may have brought it there
			seen = append(seen, earned+tagOf(b.whatCounted(row, true)))
		}
		if theirs, isNumber := b.onPlatform(row); isNumber {
			seen = append(seen, assignment.FormatGrade(theirs))
		}
		next := b.began.followedBy(text, seen...)
		next.earned = b.tasksEarn(row)
		b.entries.write(row, next)
	}
	return err
}

func readPercent(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return "", nil
	}
	grade, isNumber := submissions.ReadNumber(strings.TrimSuffix(typed, "%"))
	if !isNumber || grade < 0 || grade > fullGrade || strings.ContainsAny(typed, "eE") {
		return "", errNoGrade
	}
	return assignment.FormatGrade(round(grade)), nil
}

// Comment takes what the teacher has typed for a row's student to read. goesOn is as for [Book.Overrule].
func (b *Book) Comment(row int, typed string, goesOn bool) error {
	if !goesOn {
		b.began = b.entries.of(row, commentEntry)
	}
	if utf8.RuneCountInString(typed) > longestComment {
		return errLongComment
	}
	if text := strings.TrimSpace(typed); text != b.entries.of(row, commentEntry).text {
		next := b.began.followedBy(text, tagOf(b.began.text))
		if text == b.began.text && !b.isDeleted(b.began, row) { // typed again, it is nothing new
			next = b.began
		}
		b.entries.write(row, next)
	}
	return nil
}

func (e entry) followedBy(text string, replaces ...string) entry {
	replaces = slices.Concat(e.replaces, replaces)
	slices.Sort(replaces)
	return entry{kind: e.kind, text: text, replaces: slices.Compact(replaces)}
}

// round keeps two decimals.
func round(grade float64) float64 { return math.Round(100*grade) / 100 }
