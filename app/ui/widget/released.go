package widget

import (
	"robotworld/app/view"
	"robotworld/engine"
)

// Toggle is [view.Toggle].
type Toggle = view.Toggle

// Pressed is [view.Pressed].
func Pressed(down bool) Toggle { return view.Pressed(down) }

// SpriteOf is [view.SpriteOf].
func SpriteOf(game engine.Game, name string) Sprite { return Sprite(view.SpriteOf(game, name)) }
