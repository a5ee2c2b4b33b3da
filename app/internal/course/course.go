// Package course lists the tools for assignments. Its folders are all of coursework, in the order of its life:
// builder sets an assignment, giveout packs it, homework, codework and scorm are the student's side,
// and checker has submissions read a class, marking grade it, reading show its code,
// and gradebook write the grades.
package course

import (
	"robotworld/app/internal/course/builder"
	"robotworld/app/internal/course/checker"
	"robotworld/app/internal/course/codework"
	"robotworld/app/internal/course/giveout"
	"robotworld/app/internal/page"
)

// ForStudents lets students do any assignment. The first program has homework.ForGames instead.
var ForStudents = page.Tools{codework.Tool}

// ForTeachers is the tools that only the second program has. Package entrance stands in for them in the first.
var ForTeachers = page.Tools{
	unlessGivenOut(builder.Tool),
	unlessGivenOut(giveout.Tool),
	unlessGivenOut(checker.Tool),
}

// unlessGivenOut shuts a tool in a file for students, which has the second program only for its tasks of code.
func unlessGivenOut(open func(*page.Page) page.Tool) func(*page.Page) page.Tool {
	return func(p *page.Page) page.Tool {
		if site := p.Share.Site; site.Standalone && site.Packed != "" {
			return page.Tool{}
		}
		return open(p)
	}
}
