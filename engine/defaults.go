package engine

// Each default stands for one feature. A game embeds it only if it lacks that
// feature, so no default can hide a misspelt method.

// NoCustomRules is embedded by a [Game] that takes no pieces from outside the project.
type NoCustomRules struct{}

// CustomRules returns none.
func (NoCustomRules) CustomRules() []string { return nil }

// Only returns nil. The engine calls it only for a game that has custom rules.
func (NoCustomRules) Only([]string) Game { return nil }

// NoBaseGame is embedded by a [Game] that borrows no pictures.
type NoBaseGame struct{}

// BaseGame returns nil.
func (NoBaseGame) BaseGame() Game { return nil }

// NoScore is embedded by a [World] that is not played for points.
type NoScore struct{}

// HasScore returns false.
func (NoScore) HasScore() bool { return false }

// Score returns 0.
func (NoScore) Score() int { return 0 }
