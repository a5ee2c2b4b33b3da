package exercises

// Fault is why a program gave no answer to a question.
type Fault struct {
	Cause Cause `json:"cause"`
	// File and Line say where in the student's code it happened. Line is 0 if that is not known.
	File string `json:"file"`
	Line int    `json:"line"`

	// Type and Message are the language's own words, such as "NameError" and "name 'x' is not defined".
	Type    string `json:"type"`
	Message string `json:"message"`
	// Advice says the same in plain words, written like [Exercise.Text].
	Advice string `json:"advice"`

	// LacksFile says that an import has failed which could mean another file of the student's.
	LacksFile bool `json:"lacksFile,omitempty"`
}

// Cause is a kind of [Fault].
type Cause string

// The causes that a program reports.
const (
	Exception Cause = "exception"
	// Missing is a class, function or method that the exercise needs and the code lacks.
	Missing Cause = "missing"
	// BadAnswer is a value of the wrong type, or one that is too large.
	BadAnswer Cause = "answer"

	TooManySteps  Cause = "steps"
	TooDeep       Cause = "depth"
	TooMuchMemory Cause = "memory"
	TooMuchOutput Cause = "output"
)

// The causes that only the checker can know.
const (
	// TooSlowInAll is a program that has used up [Budget.Check].
	TooSlowInAll Cause = "budget"
	// OutOfTime is a program that the clock has ended, for work that takes no steps.
	OutOfTime Cause = "clock"
	// Broken is a program that has died, or whose reply cannot be read.
	Broken Cause = "broken"
)

func (c Cause) result() Result {
	switch c {
	case BadAnswer:
		return Failed
	case Exception, Missing, Broken:
		return Crashed
	default:
		return Stopped
	}
}

// usualAdvice is for a fault that brings none of its own.
var usualAdvice = map[Cause]string{
	Exception:     "Your code stopped with an error.",
	Missing:       "Your code lacks something that this step needs.",
	BadAnswer:     "Your code gave an answer of the wrong kind.",
	TooManySteps:  "Your code took too many steps, and was stopped. Look for a loop that never ends.",
	TooDeep:       "Your code went too deep: a function keeps calling itself. It needs a case in which it stops.",
	TooMuchMemory: "Your code used up its memory. Look for a list or a text that grows too large.",
	TooMuchOutput: "Your code printed too much, and was stopped. Look for a `print` in a loop that never ends.",
	TooSlowInAll:  "Your code gives answers, but takes too many steps over them. Look for work that it does twice.",
	OutOfTime:     "Your code took too long, and was stopped. Look for a huge number or range.",
	Broken:        "Your program ended, or sent something that is no answer.",
}

func (f *Fault) Error() string {
	if f.Advice != "" {
		return f.Advice
	}
	return usualAdvice[f.Cause]
}

// Failure returns the fault as a failure, to which a grader can add the case and its boards.
func (f *Fault) Failure() *Failure {
	return &Failure{Mistake: string(f.Cause), Message: f.Error(), Fault: f}
}
