package draft

import (
	"strings"

	"robotworld/engine/grid"
)

// Drawing is the board at one moment: all that Undo brings back. It never changes.
type Drawing struct {
	version int
	symbols grid.Grid[rune]
	blank   rune
}

// Text returns the board as a file.
func (d Drawing) Text() string { return grid.VersionLine(d.version) + grid.WriteText(d.symbols) }

// Line returns the board as one line, which is shorter in a link.
func (d Drawing) Line() string {
	return strings.ReplaceAll(strings.TrimSuffix(d.Text(), "\n"), "\n", "/")
}

// Pieces counts the squares that are not empty.
func (d Drawing) Pieces() int { return d.Differences(Drawing{blank: d.blank}) }

// Differences counts the squares that are not as in another drawing. A square off a board counts as empty.
func (d Drawing) Differences(other Drawing) (count int) {
	for y := range max(d.symbols.Height(), other.symbols.Height()) {
		for x := range max(d.symbols.Width(), other.symbols.Width()) {
			if p := grid.Pt(x, y); d.at(p) != other.at(p) {
				count++
			}
		}
	}
	return count
}

func (d Drawing) at(p grid.Point) rune {
	if !d.symbols.Contains(p) {
		return d.blank
	}
	return d.symbols.At(p)
}
