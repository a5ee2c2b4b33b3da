package robotwars

import (
	"fmt"
	"strconv"
	"strings"

	"robotworld/app/link"
	"robotworld/app/notes"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/puzzles"
)

// puzzle is one of the ladder, with its place there.
type puzzle struct {
	puzzles.Puzzle
	number int // from 1
}

func ladder() (all []puzzle) {
	for i, p := range puzzles.Ladder() {
		all = append(all, puzzle{p, i + 1})
	}
	return all
}

// puzzleOf returns the puzzle that a game is a try at, or nil. Other settings make another game of its board.
func puzzleOf(r engine.Record) *puzzle {
	for _, p := range ladder() {
		if len(r.Setup) == 1 && p.Board == r.Setup.Get(engine.BoardKey) {
			return &p
		}
	}
	return nil
}

// caption is the title of the puzzle's link. Saves have it, so never reword it.
func (p puzzle) caption() string { return fmt.Sprintf("Puzzle %d: %s", p.number, p.Title) }

// open goes on with a puzzle that was left half played.
func (p puzzle) open(host play.Host) {
	host.Navigate.OpenUnfinished(host.Navigate.Link().Switch(robots.Game{}).Start(p.Record()).WithTitle(p.caption()))
}

// bestWins returns the fewest turns that each solved puzzle was won in, by its ID.
func bestWins(book *notes.Book) map[string]int {
	best := map[string]int{}
	for name, text := range book.Get(notes.Ladder, "") {
		id := upgradeName(name)
		turns, _ := strconv.Atoi(text) // a damaged number counts as unsolved
		if turns > 0 && (best[id] == 0 || turns < best[id]) {
			best[id] = turns
		}
	}
	return best
}

// upgradeName turns the title that older saves have for a puzzle into its ID, and leaves an ID as it is.
func upgradeName(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(name)), "-")
}

func (p puzzle) noteWin(m *play.Match) {
	if best := bestWins(m.Notes)[p.ID]; best == 0 || m.Turn() < best {
		progress := m.Notes.Get(notes.Ladder, "")
		progress[p.ID] = strconv.Itoa(m.Turn())
		m.Notes.Set(notes.Ladder, "", progress)
	}
}

func (p puzzle) nextSteps(m *play.Match) []view.Command {
	next := view.Command{Action: "next-puzzle", Label: "Next puzzle", Feature: link.New, Primary: true}
	switch all := ladder(); {
	case m.Status() != engine.Won:
		return nil
	case p.number < len(all):
		next.Run = func() { all[p.number].open(m.Host) }
	default:
		next.Label = "All puzzles"
		next.Run = func() { showPuzzles(m.Host) }
	}
	return []view.Command{next}
}

func showPuzzles(host play.Host) {
	best := bestWins(host.Notes)
	var buttons []view.Part
	solved := 0
	for _, p := range ladder() {
		buttons = append(buttons, p.button(host, best[p.ID]))
		if best[p.ID] > 0 {
			solved++
		}
	}
	parts := []view.Part{
		view.NewBox("cards", view.Buttons(boards.DailyCommands(host))...),
		view.Heading(fmt.Sprintf("The ladder: %d of %d solved", solved, len(buttons))),
		view.NewBox("cards halves", buttons...),
	}
	host.Dialogs.Push(view.Dialog{Title: "Puzzles", Body: func() []view.Part { return parts }})
}

// button opens the puzzle. best is the fewest turns that it was won in, or 0.
func (p puzzle) button(host play.Host, best int) view.Command {
	button := view.Command{
		Action: "puzzle", Label: fmt.Sprintf("%d. %s", p.number, p.Title), Board: view.StartPicture(p.Record()),
		Run: host.Dialogs.Closing(func() { p.open(host) }),
	}
	var details []string
	if host.Navigate.Link().Offers(link.Hint) {
		details = append(details, fmt.Sprintf("Par %d", p.Par))
	}
	if best > 0 {
		button.Icon = "check"
		button.Class = "solved"
		details = append(details, fmt.Sprintf("won in %d", best))
	}
	button.Detail = strings.Join(details, ", ")
	return button
}
