// Package tools lists what every program has besides the games.
package tools

import (
	"robotworld/app/internal/editor"
	"robotworld/app/internal/page"
	"robotworld/app/internal/savedgames"
)

// ForEverybody is the tools of players.
var ForEverybody = page.Tools{
	editor.Tool,
	savedgames.Tool,
}
