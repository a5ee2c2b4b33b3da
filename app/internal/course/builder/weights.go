package builder

import (
	"strconv"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/view"
)

// designPart sets the weight of the points for design. It is nil while no task has code.
func (b *Builder) designPart() view.Part {
	if !b.draft.HasCode() {
		return nil
	}
	weight := b.numberField("Design weight", b.draft.Design, 0, assignment.MaxDesign, func(value int) {
		b.draft.Design = value
		b.changed("")
	})
	about := "Give it a weight if you will read each student’s code, and give points for its design."
	if b.draft.Design > 0 {
		about = "Your points for design are " + b.shareOf(b.draft.Design) + ". You give them in Check results, " +
			"and a row has no grade without them. A SCORM package grades the tasks alone."
	}
	return view.Box{Class: "task design", Label: "Design", Parts: []view.Part{weight, view.Soft(about)}}
}

// shareOf says how much of the grade a weight is.
func (b *Builder) shareOf(weight int) string {
	total := b.draft.Design + assignment.TotalWeight(b.draft.Tasks)
	hundredths := (2*10_000*weight + total) / (2 * total)
	return strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64) + "% of the grade"
}
