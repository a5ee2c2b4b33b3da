package exercises

import "errors"

// Result is how a check has ended. The values are those of the page's data-verdict.
type Result string

// The results.
const (
	Passed  Result = "passed"
	Failed  Result = "failed"  // a wrong answer
	Crashed Result = "error"   // an exception
	Stopped Result = "stopped" // a limit
)

// Verdict is all that a student is told of a check.
type Verdict struct {
	Result Result
	// Failure has only a Message, and perhaps Boards, if the step is passed.
	Failure
	Output string // what the program printed
}

// Failure is what a program got wrong.
type Failure struct {
	// Mistake is a fixed name for the kind of mistake, such as "robot-on-scrap".
	Mistake string
	// Message says what happened. Like Rule, it is written like [Exercise.Text].
	Message string
	// Rule says what should have happened, or what to try, in one sentence.
	Rule   string
	Boards []Board // such as before, yours and right

	Case Case   // shows it again
	Link string // of a game that shows it, or ""
	// Fault is set if the program gave no answer.
	Fault *Fault
}

func (f *Failure) Error() string { return f.Message }

// InCase names the case in which a program has failed. Any other error is returned as it is.
func InCase(c Case, err error) error {
	failure := asFailure(err)
	if failure == nil {
		return err
	}
	failure.Case = c
	return failure
}

// asFailure returns nil unless the program is to blame for err.
func asFailure(err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault.Failure()
	}
	return nil
}

func newVerdict(passed, output string, err error) (Verdict, error) {
	if err == nil {
		return Verdict{Result: Passed, Failure: Failure{Message: passed}, Output: output}, nil
	}
	failure := asFailure(err)
	if failure == nil {
		return Verdict{}, err
	}
	verdict := Verdict{Result: Failed, Failure: *failure, Output: output}
	if failure.Fault != nil {
		verdict.Result = failure.Fault.Cause.result()
	}
	return verdict, nil
}
