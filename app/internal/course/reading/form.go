package reading

import (
	"strings"

	"robotworld/app/internal/course/gradebook"
	"robotworld/app/view"
	"robotworld/engine"
)

// usualPoints get a button each, for a teacher with no keyboard.
var usualPoints = []string{"0", "25", "50", "75", "100"}

// The fields of the form.
const (
	pointsField  = "design"
	commentField = "comment"
)

// form is what the teacher enters for one row. Each key is kept at once.
type form struct {
	book    *gradebook.Book
	row     int
	changed func(row int)

	points, comment string // as they are typed
	typingIn        string // the field that the last key went to, or ""
	refusal         string
}

func newForm(book *gradebook.Book, row int, changed func(int)) form {
	return form{book: book, row: row, changed: changed, points: book.Design.Points(row), comment: book.Grade(row).Comment}
}

func (f *form) enter(field, value string, take func(row int, typed string, goesOn bool) error) {
	f.refusal = ""
	if err := take(f.row, value, f.typingIn == field); err != nil {
		f.refusal = engine.Sentence(err.Error())
	}
	f.typingIn = field
	f.changed(f.row)
}

func (f *form) setPoints(typed string) {
	f.points = typed
	f.enter(pointsField, typed, f.book.Design.Give)
}

// typePoint takes a key that is pressed outside the field. The first one starts a new number.
// A refused number stays refused as it grows, or 75 typed after 50 would end as 5.
func (f *form) typePoint(key string) {
	if f.typingIn != pointsField {
		f.points = ""
	}
	f.setPoints(f.points + key)
}

// endNumber lets the next digit start a new one.
func (f *form) endNumber() { f.typingIn = "" }

// erasePoint takes back the last key, or all of a refused number.
func (f *form) erasePoint() {
	typed := []rune(f.points)
	if f.refusal != "" {
		typed = nil
	}
	f.setPoints(string(typed[:max(0, len(typed)-1)]))
}

func (f *form) choosePoints(points string) {
	f.endNumber()
	f.setPoints(points)
	f.endNumber()
}

// setComment keeps it on one line, as the table's input does.
func (f *form) setComment(typed string) {
	f.comment = typed
	f.enter(commentField, strings.ReplaceAll(typed, "\n", " "), f.book.Comment)
}

func (f *form) designView() view.Part {
	if f.book.Design.Weight() == 0 {
		return view.Soft("To give points for design, set a weight for it in the builder.")
	}
	field := view.Field{Label: "Design, 0 to 100", Hook: pointsField, Value: f.points, OnInput: f.setPoints}
	parts := []view.Part{field}
	for _, points := range usualPoints {
		parts = append(parts, view.Command{
			Action: "give-design", Label: points, Tip: "Give " + points + " for design",
			Pressed: view.Pressed(points == f.book.Design.Points(f.row)), Run: func() { f.choosePoints(points) },
		})
	}
	return view.NewBox("design-points", parts...)
}

func (f *form) commentView() view.Part {
	return view.Field{Label: "Comment for the student", Lines: 3, Value: f.comment, OnInput: f.setComment}
}

// outcome says what the row's grade is now.
func (f *form) outcome() view.Part {
	grade := f.book.Grade(f.row)
	text := view.Text{Class: "grade-now", Live: true, Text: "Grade: " + grade.Text()}
	switch {
	case f.refusal != "":
		text.Class, text.Text = "grade-now refusal", f.refusal
	case grade.Origin == gradebook.NoGrade:
		text.Text = "No grade yet"
	case grade.Origin == gradebook.FromTeacher:
		text.Text += ", overruled"
	case !grade.IsEarned():
		text.Text += ", which Moodle has"
	}
	return text
}
