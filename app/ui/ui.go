// Package ui shows games in the browser. Its folders are the only code that knows go-app or touches the browser.
package ui

import (
	"robotworld/app/internal/course"
	"robotworld/app/internal/tools"
	"robotworld/app/play"
	"robotworld/app/ui/shell"
)

// Run shows a page of your own with these games and every tool, and never returns. The first game is the default.
func Run(games ...play.Game) {
	shell.Run(games, tools.ForEverybody, course.ForStudents, course.ForTeachers)
}
