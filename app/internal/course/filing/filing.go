// Package filing finds the tasks that a student's Python files are for.
// It goes by the names that they define, and never guesses.
package filing

import (
	"cmp"
	"slices"

	"robotworld/app/internal/course/submissions"
	"robotworld/engine"
)

// mostNames is how many files a note names.
const mostNames = 3

// Result is what has been found among one student's files.
type Result struct {
	Matches []Match // the earliest attempt first
	Notes   []string
}

// Match is the code that one attempt has for some tasks.
type Match struct {
	Tasks []int             // their indexes
	Files map[string]string // by the names that the code is run under; nil if it is not known which count
	Doubt string            // a note on why a failure must not become a grade; "" for none
}

// ClassFacts is what filing must know of the whole class.
type ClassFacts struct {
	blind        bool            // so no note names a file
	looseModules map[string]bool // of files that have rows of their own, and may be anybody's
}

// FactsOf looks through what a class has handed in.
func FactsOf(class submissions.Class) ClassFacts {
	facts := ClassFacts{blind: class.Blind, looseModules: map[string]bool{}}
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

// filing is the sorting of one student's programs.
type filing struct {
	Result
	ClassFacts
	slots Slots
	all   programs // less the starting code
}

// Match sorts a student's programs into the slots. If pace calls it off, it finds nothing.
func (slots Slots) Match(student submissions.Submission, class ClassFacts, pace engine.Pace) Result {
	f := &filing{ClassFacts: class, slots: slots}
	set := slices.DeleteFunc(slices.Clone(slots), func(s *Slot) bool { return !s.isSet() })
	if len(set) == 0 {
		return Result{}
	}
	var starts programs
	for _, file := range student.Programs {
		if pace(0, 0) != nil {
			return Result{}
		}
		if p := readProgram(file, slots); p.isStart(slots) {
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
	return f.Result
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

// fill finds the program that an attempt has for a slot.
func (f *filing) fill(s *Slot, attempt programs) {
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
	f.Matches = append(f.Matches, Match{s.Tasks, files, doubt})
}

// filesFor returns the files and the doubt of a [Match].
func (f *filing) filesFor(s *Slot, found, attempt programs) (files map[string]string, doubt string) {
	if found.differ() {
		return nil, "Nothing tells which file counts: " + f.name(found) + " define the same names."
	}
	main := found[0]
	isOpenRival := func(rival *Slot) bool {
		hasOwn := slices.ContainsFunc(attempt, func(p *program) bool { return p != main && p.isOnlyFor(rival) })
		return rival.isSet() && rival.course != s.course && !s.asksMoreThan(rival) && !hasOwn
	}
	if slices.ContainsFunc(main.fits, isOpenRival) {
		return nil, "Nothing tells which task is meant: " + f.name(found[:1]) + " has the names of several."
	}
	run := gathered{files: map[string]string{s.File.Name: main.Text}}
	f.addImports(&run, s, main)
	if run.unclear != "" {
		return nil, run.unclear
	}
	return run.files, run.missing
}

// gathered is a program with all that it imports.
type gathered struct {
	files   map[string]string
	missing string // a note on an import that is not there, or ""
	unclear string // a note on one that could be either of two files, or ""
}

// addImports adds the student's other files that a program imports, and those that they import.
func (f *filing) addImports(to *gathered, s *Slot, importer *program) {
	for _, module := range importer.imports {
		name := module + ".py"
		if _, has := to.files[name]; has {
			continue
		}
		found, isOffered := f.imported(module, s, importer)
		switch {
		case found.differ():
			to.unclear = cmp.Or(to.unclear, "Nothing tells which file is imported: it could be "+f.name(found)+".")
			return
		case found != nil:
			found[0].isUsed = true
			to.files[name] = found[0].Text
			f.addImports(to, s, found[0])
		case isOffered || f.looseModules[module]:
			to.missing = "The code imports " + name + ", which is not in this row."
		}
	}
}

// imported returns the programs that a module's name may mean: those that are called so, or else those that
// fit a file which the exercise offers under that name. They are from the latest attempt up to the importer's.
func (f *filing) imported(module string, s *Slot, importer *program) (found programs, isOffered bool) {
	others := f.all.where(func(p *program) bool { return p != importer })
	found = others.where(func(p *program) bool { return p.module == module })
	at := slices.IndexFunc(f.slots, func(o *Slot) bool {
		return o.module() == module && slices.Contains(s.File.Imports, o.File)
	})
	if at >= 0 && found == nil {
		found = others.where(func(p *program) bool { return slices.Contains(p.fits, f.slots[at]) })
	}
	found = found.prefer(func(p *program) bool { return p.Attempt <= importer.Attempt })
	return found.where(func(p *program) bool { return p.Attempt == found[len(found)-1].Attempt }), at >= 0
}

func (f *filing) note(note string) { f.Notes = append(f.Notes, note) }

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

func wantedClasses(slots Slots) string {
	var wanted []string
	for _, s := range slots {
		if !slices.Contains(wanted, s.class()) {
			wanted = append(wanted, s.class())
		}
	}
	return engine.List(wanted, "or")
}
