// Package tools lists what every program has besides the games.
package tools

import (
	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/editor"
	"robotworld/app/internal/page"
	"robotworld/app/internal/savedgames"
)

// ForEverybody is the tools of players and students.
var ForEverybody = page.Tools{
	editor.Tool,
	savedgames.Tool,
	homework.Tool,
}
