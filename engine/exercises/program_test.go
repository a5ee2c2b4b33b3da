package exercises

import (
	"errors"
	"strings"
	"testing"

	"robotworld/engine"
)

// scripted loads at once, and then gives the same reply to every request.
type scripted struct {
	reply    string
	requests []string
}

func (s *scripted) Exchange(request []byte) ([]byte, error) {
	if strings.Contains(string(request), `"load"`) {
		return []byte(`{"answers":[null]}`), nil
	}
	s.requests = append(s.requests, string(request))
	return []byte(s.reply), nil
}

func programOf(channel Channel) *Program {
	e := Exercise{File: &File{Name: "mine.py"}, Budget: Budget{Question: 10, Check: 25}}
	return e.Program(Attempt{Channel: channel, Pace: engine.Unpaced})
}

func TestAReplyOfTheWrongShapeIsABrokenProgram(t *testing.T) {
	for _, reply := range []string{
		``, `passed`, `null`, `{}`, `{"answers":[1]}`, `{"answers":[1,2,3]}`, `{"answers":[1,"two"]}`,
		`{"answers":[1,2],"fault":{"cause":"steps"}}`, `{"fault":{"cause":"passed"}}`, `{"fault":{"cause":"clock"}}`,
	} {
		answers, err := Ask[int](programOf(&scripted{reply: reply}), []string{"a", "b"})
		if fault, ok := errors.AsType[*Fault](err); !ok || fault.Cause != Broken || answers != nil {
			t.Errorf("%s gives %v, %v", reply, answers, err)
		}
	}
}

func TestAFaultKeepsTheAnswersBeforeIt(t *testing.T) {
	p := programOf(&scripted{reply: `{"answers":[7],"fault":{"cause":"steps","line":3}}`})
	answers, err := Ask[int](p, []string{"a", "b", "c"})
	verdict, _ := newVerdict("", "", InCase("second", err))
	if len(answers) != 1 || verdict.Result != Stopped || verdict.Fault.Line != 3 || verdict.Case != "second" {
		t.Errorf("got %v and %+v", answers, verdict)
	}
}

func TestStepsComeOffTheBudget(t *testing.T) {
	channel := &scripted{reply: `{"answers":[1],"steps":10}`}
	p := programOf(channel)
	for i, left := range []string{"25", "15", "5", "0", "0"} {
		if _, err := Ask[int](p, []string{"a"}); err != nil || !strings.Contains(channel.requests[i], `"allSteps":`+left) {
			t.Errorf("got %s, %v; want %s steps left", channel.requests[i], err, left)
		}
	}
}
