package view

// Roster is a table with a row for each of many people. It is drawn again only
// when another *Roster takes its place, and the page keeps no copy of its rows.
type Roster struct {
	Headings []Cell
	Len      int
	Row      func(i int) RosterRow
	// OnInput hears of each change to a row's input. What has changed in that row is then drawn again.
	OnInput func(Typed)
	// OnPress hears of a press on a cell that has an Action.
	OnPress func(row, column int)
	// Changed only grows. Each row that is added to it is drawn again in its place, so that typing goes on.
	Changed []int
}

// Rosters is what showing a [Roster] needs of the browser. So a program with no such table carries no widget for it.
type Rosters interface {
	DrawRoster(*Roster) Part
}

// Widget is a part that the browser has made, and only it can draw.
type Widget struct {
	New func() any // returns its element
}

// Typed is what an input in a [Roster] now holds.
type Typed struct {
	Row   int
	Hook  string
	Value string
	ByKey bool // one key has changed it; false for a paste, and when the user has finished
}

// RosterRow is a row of a [Roster]. Its first cell names it. With no cells, it only keeps a place.
type RosterRow struct {
	Hooks map[string]string // data attributes, by name
	Cells []Cell
}

// Cell is a cell of a [Roster].
type Cell struct {
	Class   string
	Text    string
	Detail  string // a second line
	Column  string // repeats its heading, for a window so narrow that rows wrap
	Address string // makes the text a link; to a new tab, unless it is only a fragment
	Action  string // makes the text a button, with this data-action

	// With a Hook, the cell is an input that starts with Text as its value. A Detail says why a value is refused.
	Hook    string // the name of a data attribute to find it by
	Label   string // names it for a screen reader
	Example string
	Numeric bool
}

func (*Roster) part() {}
func (Widget) part()  {}
