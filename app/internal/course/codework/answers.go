package codework

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/course/scorm"
)

// Pack implements [homework.Code].
func (w *work) Pack(which homework.Selection) string {
	switch which {
	case homework.ToRescue:
		return w.packApart()
	case homework.ToMove:
		return join(w.signed(w.answers(writtenHere)).Pack(), w.signed(w.latest(writtenHere)).Pack())
	case homework.Brought:
		return w.packer.pack("brought", w.answers(func(e entry) bool { return e.brought }))
	default:
		return w.packer.pack("hand-in", w.answers(anyEntry))
	}
}

// packApart has the answers, and each file as it is now. That is longer than one pack, but is made after every key.
func (w *work) packApart() string {
	settled, latest := w.answers(anyEntry), w.latest(anyEntry)
	byFile := map[string]coding.Answers{}
	for key, answer := range latest {
		id := w.taskWithKey(key).file().id()
		if byFile[id] == nil {
			byFile[id] = coding.Answers{}
		}
		byFile[id][key] = answer
		if settled[key].Passed == "" {
			delete(settled, key)
		}
	}
	packs := []string{w.packer.pack("settled", settled)}
	for _, id := range slices.Sorted(maps.Keys(byFile)) {
		packs = append(packs, w.packer.pack(id, byFile[id]))
	}
	return join(packs...)
}

func join(packs ...string) string {
	return strings.Join(slices.DeleteFunc(packs, func(pack string) bool { return pack == "" }), assignment.PackSeparator)
}

// PackFor implements [scorm.Packer]. If all does not fit, it tries the newest of each file, and then what was there.
func (w *work) PackFor(record scorm.Record) string {
	answers := w.answers(w.countsHere)
	for _, pack := range []string{answers.Pack(), w.newestOfEachFile(answers).Pack(), record.Code} {
		if pack != "" && record.HasRoomFor(pack) {
			return pack
		}
	}
	return ""
}

func anyEntry(entry) bool      { return true }
func writtenHere(e entry) bool { return !e.brought }

// countsHere leaves out a pass from outside the attempt, which the platform's record would make one of it.
func (w *work) countsHere(e entry) bool { return e.Passed == "" || w.owner.Counts(e.stamp) }

// answers returns for each task the code that last passed it, or else the latest, of all that is allowed.
func (w *work) answers(allowed func(entry) bool) coding.Answers {
	answers := coding.Answers{}
	entries := w.ledger.entries()
	for _, t := range w.tasks {
		if e, found := t.answer(entries, allowed); found {
			answers[t.key] = e.Answer
		}
	}
	for _, e := range entries {
		if _, has := answers[e.key]; !has && w.hasNoFileFor(e.key) {
			if best, found := bestOf(entries, e.key, allowed); found {
				answers[e.key] = best.Answer
			}
		}
	}
	return answers
}

// hasNoFileFor reports whether only the ledger has a task's code, as for an edition that was never open here.
func (w *work) hasNoFileFor(key string) bool {
	t := w.taskWithKey(key)
	return t == nil || !t.file().open().IsStored()
}

// answer prefers a pass of the newest edition, which is the one that the teacher marks by.
func (t *task) answer(entries []entry, allowed func(entry) bool) (entry, bool) {
	for _, goal := range []string{cmp.Or(t.newestGoal, t.goal), t.goal} {
		meets := func(e entry) bool { return e.key == t.key && e.Passed == goal && allowed(e) }
		if pass, found := newestOf(entries, meets); found {
			return pass, true
		}
	}
	latest, found := t.latest()
	return latest, found && allowed(latest)
}

func bestOf(entries []entry, key string, allowed func(entry) bool) (entry, bool) {
	isPass := func(e entry) bool { return e.key == key && e.Passed != "" && allowed(e) }
	if pass, found := newestOf(entries, isPass); found {
		return pass, true
	}
	return newestOf(entries, func(e entry) bool { return e.key == key && allowed(e) })
}

// latest returns the files of each task as they are now, also where other code has passed.
func (w *work) latest(allowed func(entry) bool) coding.Answers {
	answers := coding.Answers{}
	for _, t := range w.tasks {
		if e, found := t.latest(); found && allowed(e) {
			answers[t.key] = e.Answer
		}
	}
	return answers
}

// signed returns answers that say under which ID they were written.
func (w *work) signed(answers coding.Answers) coding.Answers {
	for key, answer := range answers {
		answer.From = cmp.Or(answer.From, w.owner.Student)
		answers[key] = answer
	}
	return answers
}

// newestOfEachFile keeps just enough of some answers for the student to go on with each file.
func (w *work) newestOfEachFile(answers coding.Answers) coding.Answers {
	chosen := map[string]string{} // the key of a task, by its file
	for _, t := range w.openTasks() {
		answer, has := answers[t.key]
		f := t.file()
		order := writtenAt(answer, f.Name).Compare(writtenAt(answers[chosen[f.id()]], f.Name))
		if has && (order > 0 || order == 0 && answer.Passed != "") { // the same text may prove a pass
			chosen[f.id()] = t.key
		}
	}
	newest := coding.Answers{}
	for _, key := range chosen {
		newest[key] = answers[key]
	}
	return newest
}
