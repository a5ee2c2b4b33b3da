// Package ui shows games in the browser. Its folders are the only code that knows go-app or touches the browser.
//
// go-app is pinned, because these work round its habits. Check them on an upgrade:
//   - web/loader and web/worker replace its loader and worker, which expect a host's root and clear other caches.
//   - browser.Run replaces its loop, so ctx.Async and ctx.After would stall.
//   - board.Table writes its own attributes, as go-app's diff would visit every square.
//   - Packages layout and widget, and web/pack/site/goapp.go, name the others.
//
// Write app.Elem("li") for app.Li(), and so for all but div: each element type adds a hundred methods to the download.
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
