package report

import (
	"encoding/json"

	"robotworld/engine/exercises"
)

type gradescopeResults struct {
	Score   int              `json:"score"`
	Seconds int              `json:"execution_time"`
	Stdout  string           `json:"stdout_visibility"`
	Tests   []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name     string `json:"name"`
	Score    int    `json:"score"`
	MaxScore int    `json:"max_score"`
	Status   string `json:"status"`
	Output   string `json:"output"`
	Format   string `json:"output_format"`
}

// Gradescope returns a results.json, with one point for each step.
func (s Style) Gradescope(outcomes []Outcome) ([]byte, error) {
	results := gradescopeResults{Stdout: "hidden"} // the checker's own text shows a hidden case
	for _, o := range outcomes {
		test := gradescopeTest{Name: o.name(), MaxScore: 1, Status: "failed", Format: "text"}
		_, test.Output = s.forStudent(o)
		if o.Result == exercises.Passed {
			test.Score = test.MaxScore
			test.Status = "passed"
		}
		results.Score += test.Score
		results.Tests = append(results.Tests, test)
	}
	results.Seconds = int(totalTime(outcomes).Seconds())
	text, err := json.MarshalIndent(results, "", "  ")
	return append(text, '\n'), err
}
