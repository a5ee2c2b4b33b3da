package view

import (
	"robotworld/app/input"
	"robotworld/app/view/scene"
)

// Element is any HTML element. It is for what one tool alone shows, so that other programs carry no widget for it.
type Element struct {
	Tag        string
	Class      string
	Attributes map[string]string
	Parts      []Part
	// Text makes an element that has only a class and these words. It is never read as HTML.
	Text string
	// OnEdit is told the value of a custom element after each "edit" event.
	OnEdit func(value string)
}

// Board is a board to look at or play on, inside the Body of a screen. A page has one at most.
type Board struct {
	Scene   *scene.Scene
	Label   string
	OnPoint func(input.Pointing) (changed bool)
	Holding func() bool // reports whether a finger is previewing a move
}

func (Element) part() {}
func (Board) part()   {}
