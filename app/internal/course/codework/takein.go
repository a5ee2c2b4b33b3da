package codework

import (
	"maps"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/engine"
)

// TakeIn implements [homework.Code]. It runs no code.
func (w *work) TakeIn(brought assignment.Work) (news []string) {
	packs, err := coding.UnpackEach(brought.Code)
	if err != nil {
		return []string{engine.Sentence(err.Error())}
	}
	if len(packs) > 0 && !brought.Assignment.IsEditionOf(w.owner.Set) {
		owner := w.owner
		owner.Set = brought.Assignment
		owner.Editions = nil
		newWork(w.page, owner).TakeIn(brought)
		news = append(news, "The link has code of another assignment. A task that uses the same file offers it.")
		for _, answers := range packs {
			maps.DeleteFunc(answers, func(key string, _ coding.Answer) bool { return w.taskWithKey(key) == nil })
		}
	}

	files := w.openFiles()
	var before []string
	for _, f := range files {
		before = append(before, f.open().Text())
	}
	for _, answers := range packs {
		w.bring(answers)
	}
	for i, f := range files {
		if text := w.newsOf(f, before[i], packs); text != "" {
			news = append(news, text)
		}
	}
	return news
}

func (w *work) bring(answers coding.Answers) {
	for _, key := range slices.Sorted(maps.Keys(answers)) {
		answer := answers[key]
		if answer.From = assignment.StudentID(answer.From); answer.From == w.owner.Student {
			answer.From = ""
		}
		answers[key] = answer
		if t := w.taskWithKey(key); t != nil {
			t.bring(answer)
		}
	}
	w.ledger.keep(answers, true)
}

// openFiles returns the files that the open edition's tasks edit, each once.
func (w *work) openFiles() (files []file) {
	for _, t := range w.openTasks() {
		if !hasFile(files, t.file()) {
			files = append(files, t.file())
		}
	}
	return files
}

func hasFile(files []file, wanted file) bool {
	return slices.ContainsFunc(files, func(f file) bool { return f.id() == wanted.id() })
}

// tasksOf returns the open edition's tasks that edit a file.
func (w *work) tasksOf(f file) []*task {
	return slices.DeleteFunc(slices.Clone(w.openTasks()), func(t *task) bool { return t.file().id() != f.id() })
}

// newsOf says which code a file has now, if a link's and this browser's have differed.
func (w *work) newsOf(f file, before string, packs []coding.Answers) string {
	var texts []string
	for _, t := range w.tasksOf(f) {
		for _, answers := range packs {
			if text, has := answers[t.key].Files[f.Name]; has {
				texts = append(texts, text)
			}
		}
	}
	switch now := f.open().Text(); {
	case texts != nil && !slices.Contains(texts, now):
		return "Your newer " + f.Name + " stays. The link’s is under Earlier versions."
	case now != before && before != f.Start:
		return "The link has a newer " + f.Name + ". The one that was here is under Earlier versions."
	default:
		return ""
	}
}
