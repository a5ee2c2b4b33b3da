package marking

import (
	"slices"
	"strconv"
	"strings"

	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
)

// slot is a file that a student may hand in, such as the one that grows through Build RobotWars.
type slot struct {
	file   *exercises.File
	course string // a teacher's own exercise is a course of its own
	isOwn  bool
	tasks  []int // the indexes of those that are done in it, in the order of the course; none if it is only known
}

// slotsOf lists the files of all courses, so that one that was not set is not taken for one that was,
// and those of the teacher's own exercises.
func slotsOf(set []*cases) (slots []*slot) {
	isStep := make([]bool, len(set))
	for _, course := range courses.All() {
		for _, step := range course.Steps {
			at := slices.IndexFunc(slots, func(s *slot) bool { return s.file == step.File })
			if at < 0 {
				at = len(slots)
				slots = append(slots, &slot{file: step.File, course: course.Title})
			}
			for i, task := range set {
				if task != nil && task.exercise.ID == step.ID {
					slots[at].tasks = append(slots[at].tasks, i)
					isStep[i] = true
				}
			}
		}
	}
	for i, task := range set {
		if task != nil && !isStep[i] {
			slots = append(slots, &slot{file: task.exercise.File, course: strconv.Itoa(i), isOwn: true, tasks: []int{i}})
		}
	}
	return slots
}

// laterSteps returns the tasks in which a task's file grows further, the furthest last.
func laterSteps(slots []*slot, task int) []int {
	for _, s := range slots {
		if at := slices.Index(s.tasks, task); at >= 0 {
			return s.tasks[at+1:]
		}
	}
	return nil
}

func (s *slot) module() string { return strings.TrimSuffix(s.file.Name, ".py") }

func (s *slot) isSet() bool { return s.tasks != nil }

func (s *slot) class() string { return s.file.Defines[0] }

// asksMoreThan reports whether s needs all the names that other does, and more.
func (s *slot) asksMoreThan(other *slot) bool {
	return hasAll(s.file.Defines, other.file.Defines) && len(s.file.Defines) > len(other.file.Defines)
}

// isRivalOf reports whether a program that fits both slots may be meant for s, and not for other.
// One program may do for several files of one course.
func (s *slot) isRivalOf(other *slot) bool {
	return s.asksMoreThan(other) || s.course != other.course && !other.asksMoreThan(s)
}
