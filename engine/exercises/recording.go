package exercises

// Recording is one run of a program, to walk through both ways.
type Recording struct {
	Verdict Verdict
	Moments []Moment
	Frames  []Frame
}

// mostMoments keeps a recording small. A long run loses its later moments, but none of its frames.
const mostMoments = 12_000

// Moment is a program as it is about to run a line.
type Moment struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Function string `json:"function"` // "" outside any function
	// Variables are pairs of a name and a value, as the student's language writes it.
	Variables [][2]string `json:"variables"`
	// Returned is the function's result if it has just run this line as its last, or else "".
	Returned string `json:"returned"`
	// Cut says that the lines which followed were too many to record.
	Cut bool `json:"cut"`

	// Printed counts the bytes of output so far, and Question the questions that were answered before.
	Printed  int `json:"printed"`
	Question int `json:"question"`
}

// Frame is the board after some answers.
type Frame struct {
	Board
	Answered int
}

// Show adds a board to the recording, if there is one. It stands for the
// answers so far, less the last few of a batch that it does not follow yet.
func (p *Program) Show(board Board, answersAhead int) {
	if p.records {
		p.recording.Frames = append(p.recording.Frames, Frame{board, p.asked - answersAhead})
	}
}

// record keeps the moments of a reply, which count from the start of that reply.
func (p *Program) record(moments []Moment) {
	if !p.recordsLines() {
		return
	}
	room := mostMoments - len(p.recording.Moments)
	for _, moment := range moments[:min(room, len(moments))] {
		moment.Printed += p.output.Len()
		moment.Question += p.asked
		p.recording.Moments = append(p.recording.Moments, moment)
	}
	if !p.recordsLines() {
		p.recording.Moments[mostMoments-1].Cut = true
	}
}

func (p *Program) recordsLines() bool { return p.records && len(p.recording.Moments) < mostMoments }

// FrameAt returns the index of the frame that shows during a moment, or -1 if there are no frames.
func (r Recording) FrameAt(moment Moment) int {
	at := min(0, len(r.Frames)-1)
	for i, frame := range r.Frames {
		if frame.Answered <= moment.Question {
			at = i
		}
	}
	return at
}

// OutputAt returns what had been printed by a moment.
func (r Recording) OutputAt(moment Moment) string {
	output := r.Verdict.Output
	return output[:min(max(0, moment.Printed), len(output))]
}
