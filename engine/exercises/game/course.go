// Package game is the course Build RobotWars, in which a student writes the game.
//
// The engine and the student's program play the same scripts, and are compared
// after every move. A wrong answer is made as small as it can be, and is then
// explained by the one rule that it breaks.
package game

import (
	_ "embed" // for the starting code
	"fmt"

	"robotworld/engine/exercises"
)

//go:embed start.py
var startingCode string

// File is the one file that grows through all the steps.
var File = &exercises.File{Name: "robotwars.py", Start: startingCode, Defines: []string{"Game"}}

// budget is ample for a program that searches the whole board for every square of it.
var budget = exercises.Budget{Question: 250_000, Check: 10_000_000}

// Course returns the course.
func Course() exercises.Course {
	course := exercises.Course{
		Title: "Build RobotWars",
		About: "Write the game yourself, step by step, and then play it.",
	}
	for i, s := range steps {
		l := lesson(i + 1)
		course.Steps = append(course.Steps, exercises.Exercise{
			ID:      fmt.Sprint("robotwars-", l),
			Title:   s.title,
			Extra:   l > crashes,
			Text:    s.text,
			Picture: pictureOf(s.picture),
			Hints:   s.hints,
			File:    File,
			Budget:  budget,
			Grader:  grader{l, mustRead(s.example)},
		})
	}
	return course
}

// mustRead reads a script of the course's own. A test plays them all.
func mustRead(text string) script {
	s, err := readScript(text)
	if err != nil {
		panic(err)
	}
	return s
}

// pictureOf shows a script as the rules play it.
func pictureOf(text string) []exercises.Board {
	s := mustRead(text)
	if d, isDeal := s.(deal); isDeal {
		return []exercises.Board{BoardOf(d.call(), rowsOf(d.right(answer{})))}
	}
	turns := s.(match).turns()
	boards := []exercises.Board{turns[0].before.show("Before")}
	for _, t := range turns {
		title := t.Call()
		if t.refusal != nil {
			title += " is refused"
		} else if status := t.after.status(); status != playing {
			title += ": " + status
		}
		boards = append(boards, t.after.show(title))
	}
	return boards
}
