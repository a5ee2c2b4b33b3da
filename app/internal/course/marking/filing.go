package marking

import (
	"cmp"
	"slices"

	"robotworld/app/internal/course/submissions"
	"robotworld/engine"
)

// filed is what a student's programs bring to a row.
type filed struct {
	marks []Mark // one for each task, or none
	notes []string
}

// classFacts is what filing must know of the whole class.
type classFacts struct {
	blind        bool            // so no note names a file
	looseModules map[string]bool // of files that have rows of their own, and may be anybody's
}

func factsOf(class submissions.Class) classFacts {
	facts := classFacts{blind: class.Blind, looseModules: map[string]bool{}}
	if class.Source != submissions.LooseFiles {
		return facts
	}
	for _, student := range class.Students {
		for _, file := range student.Programs {
			facts.looseModules[file.Module()] = true
		}
	}
	return facts
}

// filing finds the tasks that one student's programs are for. It goes by the names that they define, and never guesses.
type filing struct {
	codeTasks
	filed
	classFacts
	all programs // less the starting code
}

func (c codeTasks) readFiles(student submissions.Submission, class classFacts, pace engine.Pace) filed {
	f := &filing{codeTasks: c, classFacts: class, filed: filed{marks: make([]Mark, len(c.cases))}}
	set := slices.DeleteFunc(slices.Clone(c.slots), func(s *slot) bool { return !s.isSet() })
	if len(set) == 0 {
		return filed{}
	}
	var starts programs
	for _, file := range student.Programs {
		if pace(0, 0) != nil {
			return filed{}
		}
		if p := readProgram(file, c.slots); p.isStart(c.slots) {
			starts = append(starts, p)
		} else {
			f.all = append(f.all, p)
		}
	}
	for _, attempt := range f.attempts() {
		for _, s := range set {
			f.fill(s, attempt)
		}
	}
	if unused := f.all.where(func(p *program) bool { return !p.isUsed }); unused != nil {
		f.note("No task was found for " + f.name(unused) + ". A file must define the class " + wantedClasses(set) + ".")
	}
	if starts != nil && f.all == nil {
		f.note("There is only the starting code in " + f.name(starts) + ".")
	}
	return f.filed
}

// attempts groups the programs that were handed in together, the earliest first.
func (f *filing) attempts() (attempts []programs) {
	slices.SortStableFunc(f.all, func(a, b *program) int { return cmp.Compare(a.Attempt, b.Attempt) })
	for i, p := range f.all {
		if i == 0 || p.Attempt != f.all[i-1].Attempt {
			attempts = append(attempts, nil)
		}
		attempts[len(attempts)-1] = append(attempts[len(attempts)-1], p)
	}
	return attempts
}

// fill gives each task of a slot the program that an attempt has for it.
func (f *filing) fill(s *slot, attempt programs) {
	found := attempt.where(func(p *program) bool { return slices.Contains(p.fits, s) })
	if found == nil {
		return
	}
	for _, p := range found {
		p.isUsed = true
	}
	found = found.prefer(func(p *program) bool { return p.isOnlyFor(s) })
	found = found.prefer(func(p *program) bool { return !p.lacksMethods })
	files, doubt := f.filesFor(s, found, attempt)
	for _, task := range s.tasks {
		next := Mark{doubt: doubt}
		if doubt == "" {
			next = markOfTries([]try{{Code: f.cases[task].code(files)}})
		}
		f.marks[task] = f.marks[task].withCodeOf(next)
	}
}

// filesFor returns the files that are run for a slot, or else says why they are not known.
func (f *filing) filesFor(s *slot, found, attempt programs) (files map[string]string, doubt string) {
	if found.differ() {
		return nil, "Nothing tells which file counts: " + f.name(found) + " define the same names."
	}
	main := found[0]
	isOpenRival := func(rival *slot) bool {
		hasOwn := slices.ContainsFunc(attempt, func(p *program) bool { return p != main && p.isOnlyFor(rival) })
		return rival.isSet() && rival.course != s.course && !s.asksMoreThan(rival) && !hasOwn
	}
	if slices.ContainsFunc(main.fits, isOpenRival) {
		return nil, "Nothing tells which task is meant: " + f.name(found[:1]) + " has the names of several."
	}
	files = map[string]string{s.file.Name: main.Text}
	return files, f.addImports(files, s, main)
}

// addImports adds the student's other files that a program imports, and those that they import.
func (f *filing) addImports(files map[string]string, s *slot, importer *program) (doubt string) {
	for _, module := range importer.imports {
		name := module + ".py"
		if _, has := files[name]; has {
			continue
		}
		found, isOffered := f.imported(module, s, importer)
		switch {
		case found.differ():
			return "Nothing tells which file is imported: it could be " + f.name(found) + "."
		case found != nil:
			found[0].isUsed = true
			files[name] = found[0].Text
			doubt = cmp.Or(doubt, f.addImports(files, s, found[0]))
		case isOffered || f.looseModules[module]:
			f.marksInDoubt(s, "The code imports "+name+", which is not in this row.")
		}
	}
	return doubt
}

// marksInDoubt lets a slot's code run, but keeps a failure from becoming a grade.
func (f *filing) marksInDoubt(s *slot, doubt string) {
	for _, task := range s.tasks {
		f.marks[task].doubt = doubt
	}
}

// imported returns the programs that a module's name may mean: those that are called so, or else those that
// fit a file which the exercise offers under that name. They are from the latest attempt up to the importer's.
func (f *filing) imported(module string, s *slot, importer *program) (found programs, isOffered bool) {
	others := f.all.where(func(p *program) bool { return p != importer })
	found = others.where(func(p *program) bool { return p.module == module })
	at := slices.IndexFunc(f.slots, func(o *slot) bool {
		return o.module() == module && slices.Contains(s.file.Imports, o.file)
	})
	if at >= 0 && found == nil {
		found = others.where(func(p *program) bool { return slices.Contains(p.fits, f.slots[at]) })
	}
	found = found.prefer(func(p *program) bool { return p.Attempt <= importer.Attempt })
	return found.where(func(p *program) bool { return p.Attempt == found[len(found)-1].Attempt }), at >= 0
}

func (f *filing) note(note string) { f.notes = append(f.notes, note) }

// name names a few files. Under blind marking it only counts them.
func (f *filing) name(files programs) string {
	if f.blind || len(files) > mostNames {
		return engine.Count(len(files), "file")
	}
	var names []string
	for _, p := range files {
		names = append(names, "“"+p.Name+"”")
	}
	return engine.List(names, "and")
}

func wantedClasses(slots []*slot) string {
	var wanted []string
	for _, s := range slots {
		if !slices.Contains(wanted, s.class()) {
			wanted = append(wanted, s.class())
		}
	}
	return engine.List(wanted, "or")
}
