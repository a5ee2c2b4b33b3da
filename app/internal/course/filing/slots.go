package filing

import (
	"slices"
	"strconv"
	"strings"

	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
)

// Slot is a file that a student may hand in, such as the one that grows through Build RobotWars.
type Slot struct {
	File   *exercises.File
	course string // a teacher's own exercise is a course of its own
	isOwn  bool
	Tasks  []int // the indexes of those that are done in it, in the order of the course; none if it is only known
}

// Slots is all the files that can be told apart.
type Slots []*Slot

// SlotsOf lists the files of all courses, so that one that was not set is not taken for one that was,
// and those of the teacher's own exercises. set has an exercise for each task, or nil for a game.
func SlotsOf(set []*exercises.Exercise) (slots Slots) {
	isStep := make([]bool, len(set))
	for _, course := range courses.All() {
		for _, step := range course.Steps {
			at := slices.IndexFunc(slots, func(s *Slot) bool { return s.File == step.File })
			if at < 0 {
				at = len(slots)
				slots = append(slots, &Slot{File: step.File, course: course.Title})
			}
			for i, task := range set {
				if task != nil && task.ID == step.ID {
					slots[at].Tasks = append(slots[at].Tasks, i)
					isStep[i] = true
				}
			}
		}
	}
	for i, task := range set {
		if task != nil && !isStep[i] {
			slots = append(slots, &Slot{File: task.File, course: strconv.Itoa(i), isOwn: true, Tasks: []int{i}})
		}
	}
	return slots
}

// LaterSteps returns the tasks in which a task's file grows further, the furthest last.
func (slots Slots) LaterSteps(task int) []int {
	for _, s := range slots {
		if at := slices.Index(s.Tasks, task); at >= 0 {
			return s.Tasks[at+1:]
		}
	}
	return nil
}

func (s *Slot) module() string { return strings.TrimSuffix(s.File.Name, ".py") }

func (s *Slot) isSet() bool { return s.Tasks != nil }

func (s *Slot) class() string { return s.File.Defines[0] }

// asksMoreThan reports whether s needs all the names that other does, and more.
func (s *Slot) asksMoreThan(other *Slot) bool {
	return hasAll(s.File.Defines, other.File.Defines) && len(s.File.Defines) > len(other.File.Defines)
}

// isRivalOf reports whether a program that fits both slots may be meant for s, and not for other.
// One program may do for several files of one course.
func (s *Slot) isRivalOf(other *Slot) bool {
	return s.asksMoreThan(other) || s.course != other.course && !other.asksMoreThan(s)
}

func hasAll(names, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(names, name) })
}
