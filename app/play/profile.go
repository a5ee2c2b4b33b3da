package play

import (
	"cmp"
	"strings"

	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Profile is the fixed facts about a game's page, in one version of its rules. Only the titles are needed.
type Profile struct {
	Title string
	Short string // the title on a narrow tab
	// TabAction is the data-action of that tab, if it is not "game-" and the game's name.
	TabAction string

	Lessons []Lesson // the short "How to play"
	Tips    []string // further paragraphs for the help

	Steps map[string]grid.Direction // the movement keys by position, besides the arrows and digits
	Keys  view.KeyList              // those keys and what they do, for the help

	Blank  rune   // an empty square in board text
	Single string // the symbols that a board has once at most
	// KeptSettings are the keys of the setup that a board keeps when it is edited.
	KeptSettings []string

	CloseUp          bool // a large board is shown near the player, with squares larger than they must be
	UnderBoardHeight int  // pixels that [Controls.UnderBoard] needs in a frame
	ForeseesDeath    bool // a [Preview] says whether a move is fatal, and each move goes through [AskIfFatal]
	KeepsRecords     bool // Redo and playing on from a replay count as an undo, since they too skip the play before
	HasNoHints       bool // so a teacher has none to offer

	// Stage says how far a game has come, as in "Wave 3", for Saved games. It may be nil.
	Stage func(engine.World) string

	// TaskVersion is the version that a task gets if its link names no version, seed or board; 0 means 1.
	// It never changes once it is released, or students' own boards would change.
	TaskVersion int
}

// Lesson is one illustrated rule.
type Lesson struct {
	Picture string // kind names and signs such as →, between spaces
	Text    string
}

// NewestProfile returns the profile of a game's newest rules.
func NewestProfile(game Game) Profile { return game.Profile(game.Rules().Version()) }

// Illustrate returns the profile's lessons with a game's pictures.
func (p Profile) Illustrate(game engine.Game) (lessons view.Lessons) {
	for _, lesson := range p.Lessons {
		var strip []view.Sprite
		for word := range strings.FieldsSeq(lesson.Picture) {
			sign := view.Sprite{Class: "top sign", Symbol: word}
			strip = append(strip, cmp.Or(view.SpriteOf(game, word), sign))
		}
		lessons = append(lessons, view.Lesson{Strip: strip, Text: lesson.Text})
	}
	return lessons
}
