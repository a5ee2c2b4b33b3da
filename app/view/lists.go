package view

import (
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Sprite is a piece's picture, or its symbol, away from the board.
type Sprite struct{ Class, Symbol string }

// SpriteOf returns the sprite of one of a game's kinds, or the zero value.
func SpriteOf(game engine.Game, name string) Sprite {
	for version := 1; version <= game.Version(); version++ {
		for _, kind := range game.Rules(version).Kinds() {
			if kind.Name == name {
				return NewSprite(game, kind)
			}
		}
	}
	return Sprite{}
}

// NewSprite is [SpriteOf] for a kind that need not be looked up.
func NewSprite(game engine.Game, kind engine.Kind) Sprite {
	return Sprite{scene.LayerClass("top", game, kind.Name), string(kind.Symbol)}
}

// Fact is one entry of a score line: "Turn 3".
type Fact struct {
	Class       string
	Picture     Sprite
	Name, Value string
}

// StatusLine is a line of numbers over a health bar.
type StatusLine struct {
	Stats   []Stat
	Percent int
	Low     bool
	// OnPoint is told the index of the stat that the pointer is on, or -1, and whether it was clicked.
	OnPoint func(stat int, clicked bool)
}

// Stat is one part of a [StatusLine], and what it means.
type Stat struct{ Text, About string }

// Legend is a list of pieces, with something about each.
type Legend struct {
	Class   string
	Entries []LegendEntry
}

// LegendEntry is one line of a [Legend].
type LegendEntry struct {
	Picture Sprite
	Name    string // if set, it stands out before the text, with the piece's symbol
	Text    string
	Buttons []Part
}

// Lessons are rules, each with a strip of pictures.
type Lessons []Lesson

// Lesson is one rule, told in pictures and in words.
type Lesson struct {
	Strip []Sprite
	Text  string
}

// Keys are the keys of a screen that do not belong to a command.
type Keys struct {
	Steps  map[string]grid.Direction // the movement keys by position, besides the arrows and digits
	Moves  KeyList                   // the help's lines for them
	Others KeyList                   // and for any others
	Fixed  bool                      // the keys that the player has changed do not apply
}

// KeyList pairs keys with what they do. Keys stand between spaces; _ is a space in a key's name.
type KeyList [][2]string

// Log tells the turns, one on each line.
type Log struct {
	Lines   []LogLine
	Current int  // the turn on the board
	Earlier Part // the button for more lines, or nil
	OnPick  func(turn int)
}

// LogLine is one turn of a [Log], or a run of turns that ends with it.
type LogLine struct {
	Turn  int
	Story string
}

// Tally is a small table of named numbers.
type Tally struct {
	Label string // names it for a screen reader
	Rows  []TallyRow
	Sum   string // the name of a last row that adds up the others; "" for none
}

// TallyRow is one line of a [Tally].
type TallyRow struct {
	Name   string
	Number int
}

// Total adds up the rows.
func (t Tally) Total() (total int) {
	for _, row := range t.Rows {
		total += row.Number
	}
	return total
}

// ScoreTally adds up points. It leaves out the rows that have none, but for the first.
func ScoreTally(rows ...TallyRow) Tally {
	tally := Tally{Label: "Points", Sum: "Score"}
	for i, row := range rows {
		if i == 0 || row.Number != 0 {
			tally.Rows = append(tally.Rows, row)
		}
	}
	return tally
}

// Preview is a live frame with the page at an address.
type Preview struct{ Address string }

func (Fact) part()       {}
func (StatusLine) part() {}
func (Legend) part()     {}
func (Lessons) part()    {}
func (KeyList) part()    {}
func (Log) part()        {}
func (Tally) part()      {}
func (Preview) part()    {}
