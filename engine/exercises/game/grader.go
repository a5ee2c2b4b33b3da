package game

import (
	"errors"
	"fmt"
	"slices"

	"robotworld/engine"
	"robotworld/engine/exercises"
)

// grader implements [exercises.Grader] for one step.
type grader struct {
	lesson  lesson
	example script
}

// mostRounds bounds the exchanges that are spent on making a failure smaller.
const mostRounds = 16

// Deal has no use for a standard: a game is right or wrong.
func (g grader) Deal(seed string, pace engine.Pace) (exercises.Test, error) {
	scripts := g.lesson.cases(seed)
	for i, s := range scripts {
		if err := pace(i, len(scripts)); err != nil {
			return nil, err
		}
		if m, isMatch := s.(match); isMatch {
			scripts[i] = m.solve()
		}
	}
	return func(p *exercises.Program, _ exercises.Standard) (string, error) { return check(p, scripts) }, nil
}

func check(p *exercises.Program, scripts []script) (string, error) {
	first, err := firstSlip(p, scripts)
	switch {
	case err != nil:
		return "", err
	case first == nil:
		return fmt.Sprintf("Your game went right in all %d cases.", len(scripts)), nil
	case first.isCostly():
		return "", first.failure
	}
	p.RenewBudget()
	shown, err := narrowDown(p, first, scripts[:first.index])
	if _, died := errors.AsType[*exercises.Fault](err); died {
		return "", first.failure // which is certain, whatever became of the program afterwards
	}
	if err != nil {
		return "", err
	}
	return "", shown
}

func (g grader) Run(p *exercises.Program, c exercises.Case) error {
	scripts := []script{g.example}
	if c != exercises.Example {
		var err error
		if scripts, err = readCase(c); err != nil {
			return err
		}
	}
	for i, s := range scripts {
		p.Show(s.before(0), 0)
		answers, err := exercises.Ask[answer](p, s.questions())
		unanswered := min(1, len(s.questions())-len(answers)) // a fault counts as a question
		for j, frame := range s.frames(answers) {
			p.Show(frame, len(answers)-1-j+unanswered)
		}
		found, err := findSlip([]script{s}, answers, err)
		switch {
		case err != nil:
			return err
		case found != nil && i > 0:
			return blameSharing(found.failure)
		case found != nil:
			return found.failure
		}
	}
	return nil
}

// Preview shows the last question of a case, which is the one that went wrong.
func (grader) Preview(c exercises.Case) ([]exercises.Board, error) {
	scripts, err := readCase(c)
	if err != nil {
		return nil, err
	}
	return scripts[len(scripts)-1].preview(), nil
}

// slip is a script that a program has got wrong.
type slip struct {
	index   int    // among the scripts that were asked
	script  script // up to the question that went wrong
	failure *exercises.Failure
}

// isCostly reports whether the program has run into a limit, or died. It is not asked again then.
func (s *slip) isCostly() bool {
	cheap := []exercises.Cause{exercises.Exception, exercises.Missing, exercises.BadAnswer}
	return s.failure.Fault != nil && !slices.Contains(cheap, s.failure.Fault.Cause)
}

// isLike reports whether two slips come from the same mistake.
func (s *slip) isLike(other *slip) bool {
	a := s.failure.Fault
	b := other.failure.Fault
	if a != nil && b != nil {
		return a.Cause == b.Cause && a.Type == b.Type && a.Line == b.Line
	}
	return s.failure.Mistake == other.failure.Mistake
}

// firstSlip asks about scripts in one exchange. It returns nil if all of them go right.
func firstSlip(p *exercises.Program, scripts []script) (*slip, error) {
	var questions []question
	for _, s := range scripts {
		questions = append(questions, s.questions()...)
	}
	answers, err := exercises.Ask[answer](p, questions)
	return findSlip(scripts, answers, err)
}

// findSlip judges what [exercises.Ask] has returned. A wrong answer counts before a fault that came later.
func findSlip(scripts []script, answers []answer, err error) (*slip, error) {
	fault, isFault := errors.AsType[*exercises.Fault](err)
	if err != nil && (!isFault || answers == nil) {
		return nil, err // no question is to blame
	}
	for i, s := range scripts {
		asked := len(s.questions())
		own := answers[:min(asked, len(answers))]
		answers = answers[len(own):]
		failure, right := s.judge(own)
		if right == asked {
			continue
		}
		if failure == nil {
			failure = fault.Failure()
			failure.Boards = []exercises.Board{s.before(right)}
		}
		failure.Case = caseOf(s.upTo(right))
		return &slip{i, s.upTo(right), failure}, nil
	}
	return nil, nil
}

// alone asks a program that has just been started. Only this run's output is kept.
func alone(p *exercises.Program, scripts ...script) (*slip, error) {
	p.Reload()
	p.ForgetOutput()
	return firstSlip(p, scripts)
}

// narrowDown returns the smallest failure that it finds for a slip. The earlier scripts went right before it.
func narrowDown(p *exercises.Program, first *slip, earlier []script) (*exercises.Failure, error) {
	again, err := alone(p, first.script)
	if err != nil {
		return nil, err
	}
	if again == nil {
		return findSharing(p, first, earlier)
	}
	smallest, err := shrink(p, again)
	if err != nil {
		return nil, err
	}
	// A small script may have failed only because of the others that were tried before it.
	for _, s := range []script{smallest.script, again.script} {
		last, err := alone(p, s)
		if err != nil {
			return nil, err
		}
		if last != nil {
			return last.failure, nil
		}
	}
	return again.failure, nil
}

func shrink(p *exercises.Program, smallest *slip) (*slip, error) {
	candidates := smallest.script.smaller()
	for range mostRounds {
		found, err := firstSlip(p, candidates)
		switch {
		case err != nil:
			return nil, err
		case found == nil || found.isCostly():
			return smallest, nil
		case found.isLike(smallest):
			smallest = found
			candidates = smallest.script.smaller()
		default:
			candidates = candidates[found.index+1:]
		}
	}
	return smallest, nil
}

// findSharing explains a script that goes right by itself: it looks for an earlier one that spoils it.
func findSharing(p *exercises.Program, first *slip, earlier []script) (*exercises.Failure, error) {
	for _, spoiler := range slices.Backward(earlier[max(0, len(earlier)-mostRounds):]) {
		found, err := alone(p, spoiler, first.script)
		if err != nil {
			return nil, err
		}
		if found != nil && found.index == 1 {
			found.failure.Case = caseOf(spoiler, found.script)
			return blameSharing(found.failure), nil
		}
	}
	return blameSharing(first.failure), nil
}

func blameSharing(failure *exercises.Failure) *exercises.Failure {
	failure.Mistake = sharedState.name
	failure.Message += " This came after another case had been played."
	failure.Rule = sharedState.rule
	return failure
}
