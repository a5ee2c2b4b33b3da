package alike

import (
	"strings"

	"robotworld/engine/exercises"
)

// Given returns the code that comes with some steps: their starting code, and what their texts and hints quote.
func Given(steps ...exercises.Exercise) string {
	var pieces []string
	for _, step := range steps {
		pieces = append(pieces, step.File.Start)
		for _, text := range append([]string{step.Text}, step.Hints...) {
			for i, piece := range strings.Split(text, "`") {
				if i%2 == 1 {
					pieces = append(pieces, piece)
				}
			}
		}
	}
	return strings.Join(pieces, "\n")
}
