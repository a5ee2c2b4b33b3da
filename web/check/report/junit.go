package report

import (
	"encoding/xml"
	"fmt"
	"time"

	"robotworld/engine/exercises"
)

type junitSuites struct {
	XMLName xml.Name   `xml:"testsuites"`
	Suite   junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Time     string      `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Type    exercises.Result `xml:"type,attr"`
	Message string           `xml:"message,attr"`
	Text    string           `xml:",chardata"`
}

// JUnit returns XML with a test case for each step. A wrong answer is a failure, and no answer is an error.
func (s Style) JUnit(outcomes []Outcome) ([]byte, error) {
	suite := junitSuite{Name: "robotworld", Tests: len(outcomes), Time: seconds(totalTime(outcomes))}
	for _, o := range outcomes {
		test := junitCase{Name: o.name(), Class: suite.Name, Time: seconds(o.Time)}
		problem := &junitProblem{Type: o.Result}
		problem.Message, problem.Text = s.forStudent(o)
		switch o.Result {
		case exercises.Passed:
		case exercises.Failed:
			test.Failure = problem
			suite.Failures++
		default:
			test.Error = problem
			suite.Errors++
		}
		suite.Cases = append(suite.Cases, test)
	}
	text, err := xml.MarshalIndent(junitSuites{Suite: suite}, "", "  ")
	return fmt.Appendf(nil, "%s%s\n", xml.Header, text), err
}

func totalTime(outcomes []Outcome) (total time.Duration) {
	for _, o := range outcomes {
		total += o.Time
	}
	return total
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()) }
