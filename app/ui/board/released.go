package board

import (
	"robotworld/app/input"
	"robotworld/app/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Scene is [scene.Scene].
type Scene = scene.Scene

// Mark is [scene.Mark].
type Mark = scene.Mark

// Overlay is [scene.Overlay].
type Overlay = scene.Overlay

// Animation is [scene.Animation].
type Animation = scene.Animation

// Gesture is [input.Gesture].
type Gesture = input.Gesture

// Pointing is [input.Pointing].
type Pointing = input.Pointing

// The marks of package scene.
const (
	Reach   = scene.Reach
	Fatal   = scene.Fatal
	Hint    = scene.Hint
	Goal    = scene.Goal
	Cursor  = scene.Cursor
	Mover   = scene.Mover
	Wrecked = scene.Wrecked
	Blast   = scene.Blast
	Struck  = scene.Struck
	Warp    = scene.Warp
)

// The gestures of package input.
const (
	Click = input.Click
	Hover = input.Hover
	Leave = input.Leave
	Press = input.Press
	Drag  = input.Drag
)

// NewScene is [scene.New].
func NewScene(game engine.Game, squares grid.Grid[engine.Square]) *Scene {
	return scene.New(game, squares)
}

// Animate is [scene.Animate]. The table itself finds out what is in view.
func Animate(events []engine.Event, turn int, _ grid.Point) Animation {
	return scene.Animate(events, turn)
}

// LayerClass is [scene.LayerClass].
func LayerClass(layer string, game engine.Game, kind string) string {
	return scene.LayerClass(layer, game, kind)
}

// SymbolStyles is [scene.SymbolStyles].
func SymbolStyles(game engine.Game) string { return scene.SymbolStyles(game) }
