// Command classroom is the second program: all that the first has, the workshop and the teachers' tools.
// The page fetches it when one of those is first opened.
package main

import (
	"robotworld/app/internal/course"
	"robotworld/app/internal/tools"
	"robotworld/app/internal/workshop"
	"robotworld/app/play"
	"robotworld/app/robotrun"
	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
	"robotworld/app/ui/shell"
)

func main() {
	shell.Run(
		play.Games{robotwars.Game{}, robotrun.Game{}, rogue101.Game{}},
		tools.ForEverybody,
		course.ForStudents,
		course.ForTeachers,
		workshop.ForStudents,
	)
}
