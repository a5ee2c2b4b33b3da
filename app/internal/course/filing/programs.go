package filing

import (
	"slices"
	"strings"

	"robotworld/app/internal/course/pysource"
	"robotworld/app/internal/course/submissions"
)

// program is a student's file, with what its text tells.
type program struct {
	submissions.Program
	module  string
	fits    Slots    // those whose names it defines
	imports []string // the modules that it names
	isUsed  bool
	// lacksMethods says that it fits by its class alone, as with a method that is misspelt or inherited.
	lacksMethods bool
}

func readProgram(file submissions.Program, slots Slots) *program {
	p := &program{Program: file, module: file.Module(), imports: importsOf(file.Text)}
	names := namesIn(file.Text)
	for _, s := range slots {
		if hasAll(names, s.File.Defines) {
			p.fits = append(p.fits, s)
		}
	}
	whole := p.fits
	for _, s := range slots {
		isBetter := func(other *Slot) bool { return other.isSet() || other.class() != s.class() }
		if s.isSet() && slices.Contains(names, s.class()) && !slices.ContainsFunc(whole, isBetter) {
			p.fits = append(p.fits, s)
			p.lacksMethods = true
		}
	}
	if slices.ContainsFunc(p.fits, p.isNamedFor) {
		p.fits = slices.DeleteFunc(p.fits, func(s *Slot) bool { return !p.isNamedFor(s) })
	}
	return p
}

// isNamedFor reports whether the program still has the name that the page gave the file of a teacher's own exercise.
// That ends in the exercise's tag, which nobody types by chance. A course's name, such as player.py, tells nothing.
func (p *program) isNamedFor(s *Slot) bool {
	return s.isOwn && strings.HasSuffix(strings.ToLower(p.module), s.module())
}

// namesIn lists what a text defines, as in "Game" and "Game.move". What it imports, another file defines.
func namesIn(text string) (names []string) {
	for _, definition := range pysource.Outline(text) {
		if definition.Form != pysource.Imported {
			names = append(names, definition.Name)
		}
		for _, method := range definition.Methods {
			names = append(names, definition.Name+"."+method.Name)
		}
	}
	return names
}

// importsOf lists the modules that a text imports anywhere.
func importsOf(text string) (modules []string) {
	for _, statement := range pysource.Statements(text) {
		tokens := statement.Tokens
		for i := 1; i < len(tokens) && (tokens[0].Text == "import" || tokens[0].Text == "from" && i == 1); i++ {
			if tokens[i].Kind == pysource.Name && (i == 1 || tokens[i-1].Text == ",") {
				modules = append(modules, tokens[i].Text)
			}
		}
	}
	return modules
}

// isStart reports whether the program is nothing but the starting code of some file.
func (p *program) isStart(slots Slots) bool {
	return slices.ContainsFunc(slots, func(s *Slot) bool { return s.File.IsStart(p.Text) })
}

// isOnlyFor reports whether the program fits a slot, and no rival of that.
func (p *program) isOnlyFor(s *Slot) bool {
	return slices.Contains(p.fits, s) && !slices.ContainsFunc(p.fits, func(o *Slot) bool { return o.isRivalOf(s) })
}

// programs are files of one student.
type programs []*program

func (all programs) where(test func(*program) bool) (some programs) {
	for _, p := range all {
		if test(p) {
			some = append(some, p)
		}
	}
	return some
}

// prefer returns those that pass a test, or all if none does.
func (all programs) prefer(test func(*program) bool) programs {
	if some := all.where(test); some != nil {
		return some
	}
	return all
}

// differ reports whether there is more than one text among them.
func (all programs) differ() bool {
	return slices.ContainsFunc(all, func(p *program) bool {
		return strings.TrimSpace(p.Text) != strings.TrimSpace(all[0].Text)
	})
}
