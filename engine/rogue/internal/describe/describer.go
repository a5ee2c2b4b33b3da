// Package describe turns a position into a board to draw and words to read. All
// that is for the player is made from a [rules.View], and so gives no secret away.
package describe

import "robotworld/engine/rogue/rules"

// Describer has the words that differ between versions: [ByNumbers] or [ByAdvice].
type Describer interface {
	// Creature returns the sentences about a creature in sight. Empty ones are left out.
	Creature(v rules.View, c rules.Placed) []string
	// Item returns the sentences about the top thing of a square.
	Item(v rules.View, item rules.Item) []string
	// Goal says in one line what the player should do now, or how the game ended.
	Goal(v rules.View) string
	// Summary returns a few short lines about the game, for its end.
	Summary(v rules.View) []string
}
