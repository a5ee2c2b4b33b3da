// Command app is the first program, which every visitor gets: the games, the editor, and doing homework.
package main

import (
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/tools"
	workshop "robotworld/app/internal/workshop/entrance"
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
		homework.ForGames,
		entrance.ForTeachers,
		workshop.ForStudents,
	)
}
