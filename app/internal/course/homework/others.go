package homework

import (
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/notes"
	"robotworld/engine"
)

// others returns the best results of the tasks that only other editions have, by their keys.
// They go into every hand-in, so it does not matter which edition's link is open.
func (s *resultStore) others() map[string]entry {
	isSet := map[string]bool{}
	for _, task := range s.set.Tasks {
		isSet[s.set.Key(task)] = true
	}
	others := map[string]entry{}
	for _, name := range s.saves.Notes.IDs(notes.Results, s.notes()) {
		key, _, _ := strings.Cut(strings.TrimPrefix(name, s.notes()), ":")
		if isSet[key] {
			continue
		}
		fields := s.saves.Notes.Get(notes.Results, name)
		next := entry{Result: assignment.ReadResult(fields), brought: fields[notes.BroughtField] != ""}
		if last, found := others[key]; !found || next.seemsBetter(last) {
			others[key] = next
		}
	}
	return others
}

// seemsBetter chooses between two results whose task is not at hand to replay them on.
func (e entry) seemsBetter(other entry) bool {
	switch {
	case e.Met != other.Met:
		return e.Met
	case e.Met:
		return len(e.Moves) < len(other.Moves)
	case e.brought != other.brought: // an older note does not say that it has met its goal
		return !e.brought
	default:
		return len(e.Moves) > len(other.Moves)
	}
}

// bringOthers keeps a hand-in's results for the tasks that this edition lacks.
func (s *resultStore) bringOthers(work assignment.Work, pace engine.Pace) error {
	keep := func(key string, result assignment.Result) {
		s.write(key, entry{Result: result, Outcome: assignment.Outcome{Done: result.Met}, brought: true})
	}
	for key, result := range work.Others {
		if _, isSet := s.set.TaskWithKey(key); !isSet {
			keep(key, result)
		}
	}
	for _, task := range work.Assignment.Games() {
		result, tried := work.Results[task.Number]
		if !tried || (assignment.Work{Assignment: s.set}).Had(work.Assignment, task) {
			continue
		}
		mark, err := s.judge.Mark(work.Assignment, task, s.student, result, pace)
		if err != nil {
			return err
		}
		result.Met = mark.Done
		keep(work.Assignment.Key(task), result)
	}
	return nil
}
