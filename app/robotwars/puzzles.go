package robotwars

import (
	"fmt"
	"strconv"
	"strings"

	"robotworld/app/internal/saves"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/puzzles"
)

// rung is a puzzle with its place in the ladder.
type rung struct {
	puzzles.Puzzle
	number int // from 1
}

func ladder() (rungs []rung) {
	for i, puzzle := range puzzles.Ladder() {
		rungs = append(rungs, rung{puzzle, i + 1})
	}
	return rungs
}

func rungOf(l link.Link) *rung {
	for _, r := range ladder() {
		if r.Board == l.Board() {
			return &r
		}
	}
	return nil
}

func (r rung) caption() string { return fmt.Sprintf("Puzzle %d: %s", r.number, r.Title) }

// open goes on with a puzzle that was left half played.
func (r rung) open(m *play.Match) {
	m.Navigate.OpenUnfinished(m.Link().Switch(robots.Game{}).Start(r.Record()).WithTitle(r.caption()))
}

// best returns the fewest turns that the puzzle was won in, or 0.
func (r rung) best(progress engine.Fields) int {
	turns, _ := strconv.Atoi(progress[r.Title]) // what is garbled counts as unsolved
	return turns
}

func (r rung) noteWin(m *play.Match) {
	state := m.Session().State()
	if state.Status() != engine.Won {
		return
	}
	progress := m.Saves.Note(saves.LadderNote)
	if best := r.best(progress); best == 0 || state.Turn < best {
		progress[r.Title] = strconv.Itoa(state.Turn)
		m.Saves.SetNote(saves.LadderNote, progress)
	}
}

func (r rung) nextSteps(m *play.Match) []view.Command {
	next := view.Command{Action: "next-puzzle", Label: "Next puzzle", Tool: link.New, Primary: true}
	switch rungs := ladder(); {
	case m.Session().State().Status() != engine.Won:
		return nil
	case r.number < len(rungs):
		next.Run = func() { rungs[r.number].open(m) }
	default:
		next.Label, next.Run = "All puzzles", func() { showPuzzles(m) }
	}
	return []view.Command{next}
}

func showPuzzles(m *play.Match) {
	progress := m.Saves.Note(saves.LadderNote)
	m.Dialogs.Push(view.Dialog{Title: "Puzzles", Body: func() []view.Part {
		var rungs []view.Part
		solved := 0
		for _, r := range ladder() {
			button := view.Command{Action: "puzzle", Label: fmt.Sprintf("%d. %s", r.number, r.Title),
				Run: m.Dialogs.Closing(func() { r.open(m) })}
			var details []string
			if m.Link().Offers(link.Hint) {
				details = append(details, fmt.Sprintf("Par %d", r.Par))
			}
			if best := r.best(progress); best > 0 {
				button.Icon, button.Class, details = "check", "solved", append(details, fmt.Sprintf("won in %d", best))
				solved++
			}
			button.Detail = strings.Join(details, ", ")
			rungs = append(rungs, button)
		}
		return []view.Part{
			view.NewBox("items", dailyCommand(m)),
			view.Heading(fmt.Sprintf("The ladder: %d of %d solved", solved, len(rungs))),
			view.NewBox("cards", rungs...),
		}
	}})
}
