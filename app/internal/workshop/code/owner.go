package code

import (
	"net/url"
	"slices"
	"strings"

	"robotworld/app/notes"
	"robotworld/engine/exercises"
)

// Of returns the store of a student's code for one assignment, whose name must end in its only colon.
// Each assignment has files of its own, so that next week's work cannot change last week's hand-in.
func (s Store) Of(student, assignment string) Store {
	s.student = "@" + url.QueryEscape(student) + ":" // no file or step begins so
	s.assignment = assignment
	return s
}

// OfTask returns the part of an assignment's store that one task has to itself.
func (s Store) OfTask(key string) Store {
	s.task = key + "/"
	return s
}

// Shared returns the store that all tasks share. Imports come from there.
func (s Store) Shared() Store {
	s.task = ""
	return s
}

// Name tells a file or a step of this store from those of all others.
func (s Store) Name(subject string) string { return s.student + s.assignment + s.task + subject }

// others returns the stores of the student's other assignments.
func (s Store) others() (stores []Store) {
	if s.student == "" || s.task != "" {
		return nil
	}
	seen := map[string]bool{s.assignment: true}
	for _, id := range s.Notes.IDs(notes.Code, s.student) {
		name, _, _ := strings.Cut(strings.TrimPrefix(id, s.student), ":")
		other := s
		if other.assignment = name + ":"; !seen[other.assignment] {
			seen[other.assignment] = true
			stores = append(stores, other)
		}
	}
	return stores
}

// elsewhere returns the student's file as each other assignment has it, the newest first.
func (s Store) elsewhere(file string) (versions []Version) {
	for _, other := range s.others() {
		if v, found := other.newest(notes.Code, file); found {
			versions = append(versions, v.asCopy())
		}
	}
	slices.SortStableFunc(versions, func(a, b Version) int { return b.At.Compare(a.At) })
	return versions
}

func (v Version) asCopy() Version {
	v.Reason, v.Passed = Elsewhere, ""
	return v
}

// Inherit brings the student's newest work on a file from another assignment, if that is newer than the file here.
// It reports whether the file has changed.
func (s Store) Inherit(file *exercises.File) bool {
	for _, v := range s.elsewhere(file.Name) {
		if v.Text != file.Start {
			return s.takeIfNewer(file, v)
		}
	}
	return false
}

// RenewCopy is like [Store.Inherit], but only for a copy that the student has not changed, and only from the
// assignment that it was written in. So work for a later assignment never flows back.
func (s Store) RenewCopy(file *exercises.File) bool {
	here := s.Open(file).Version()
	isOriginal := func(v Version) bool { return v.Reason != Elsewhere && v.Text == here.Text && v.At.Equal(here.At) }
	if here.Reason != Elsewhere {
		return false
	}
	for _, other := range s.others() {
		if versions := other.stored(file.Name); slices.ContainsFunc(versions, isOriginal) {
			return s.takeIfNewer(file, versions[0].asCopy())
		}
	}
	return false
}

func (s Store) takeIfNewer(file *exercises.File, v Version) bool {
	here := s.Open(file).Version()
	isNews := v.At.After(here.At) && v.Text != here.Text && v.Text != file.Start
	if isNews {
		s.Bring(file, v)
	}
	return isNews
}

// Bring adds a version at its own time, so it becomes the file only if it is the newest.
func (s Store) Bring(file *exercises.File, v Version) {
	isKnown := slices.ContainsFunc(s.stored(file.Name), func(other Version) bool {
		return other.Text == v.Text && !other.At.Before(v.At)
	})
	if !isKnown && v.Text != file.Start && len(v.Text) <= exercises.MostBytes {
		s.write(notes.Code, file.Name, v)
	}
}
