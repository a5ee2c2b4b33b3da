package scorm

import (
	"slices"
	"strconv"
	"strings"
)

// Each task is an objective, which a platform shows in its report. The objective's ID begins with the task's
// name, for the teacher. It ends with the task's key, by which the next edition finds it again.

const (
	longestName    = 60  // well within the 255 characters of an ID
	mostObjectives = 200 // that are read, whatever count a platform gives
)

func objective(index int, part string) string {
	return "cmi.objectives." + strconv.Itoa(index) + "." + part
}

// setObjectives writes what has changed. A task that has been passed stays so.
func (s *Session) setObjectives(tasks []Task) {
	count, _ := strconv.Atoi(s.api.word("cmi.objectives._count")) // it may be empty at first
	var ids []string
	for index := range min(count, mostObjectives) {
		ids = append(ids, s.api.get(objective(index, "id")))
	}
	for _, task := range tasks {
		id := identifier(task.Name) + "_" + task.Key
		index := slices.IndexFunc(ids, func(id string) bool { return strings.HasSuffix(id, "_"+task.Key) })
		isNew := index < 0
		if isNew {
			index = len(ids)
			ids = append(ids, "")
		}
		if ids[index] != id && !s.api.set(objective(index, "id"), id) && isNew {
			return // the platform has no objectives, or no more
		}
		switch status := objective(index, "status"); {
		case task.Done() && (isNew || s.api.word(status) != passed):
			s.api.set(objective(index, "score.raw"), strconv.Itoa(fullGrade))
			s.api.set(status, passed)
		case isNew:
			s.api.set(status, incomplete)
		}
	}
}

// identifier keeps of a name the letters and digits that every platform allows, as in Task-2-Warm-up.
func identifier(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool {
		allowed := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
		return !allowed
	})
	id := strings.Join(words, "-")
	return id[:min(len(id), longestName)]
}
