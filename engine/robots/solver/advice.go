package solver

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// Advice is a hint for the player whose turn it is.
type Advice struct {
	Text      string     // full sentences
	Answer    Answer     // whether there is a sure win
	Square    grid.Point // where to move now
	Points    bool       // whether there is such a square
	Portal    grid.Point // the portal that Square is on the way to
	HasPortal bool       // whether there is such a portal
}

// The parts of the budget for the stages that follow when there is no sure win.
const (
	landingsPart = 4
	luckPart     = 3
)

const tooManyPositions = "there are too many positions to search."

// Advise points to the first move of a shortest sure win. Failing that it
// points the way to a portal, or to any win by luck, or says that there is none.
func Advise(w *robots.World, pace engine.Pace) (Advice, error) {
	switch {
	case w.Status() != engine.Playing:
		return Advice{Text: "The game is over."}, nil
	case w.Mode() == robots.Versus:
		return Advice{Text: "There are no hints in a versus game: the best move is unknown."}, nil
	}
	b := newBudget(w, pace)
	advice := advise(w, b)
	if b.err != nil {
		return Advice{}, b.err
	}
	return advice, nil
}

func advise(w *robots.World, b *budget) Advice {
	s := newSearch(robots.NewScout(w), b, w.Position())
	solution := s.run()
	var advice Advice
	switch solution.Answer {
	case SureWin:
		advice = pointTo(w, solution.Moves, "There is a sure win in "+moveCount(len(solution.Moves))+".")
	case NoSureWin:
		advice = adviseGamble(w, s)
	case Unknown:
		const askAgain = " Ask again when fewer robots are left."
		advice.Text = "Whether there is a sure win is unknown: " + tooManyPositions + askAgain
	}
	advice.Answer = solution.Answer
	return advice
}

// adviseGamble goes on from a search that has proven that there is no sure win.
func adviseGamble(w *robots.World, s *search) Advice {
	s.budget.allow(landingsPart)
	j, canJump := bestJump(s, newOracle(w, s.budget))
	if j.sure > 0 {
		return pointToPortal(w, j, "")
	}
	s.budget.allow(luckPart)
	switch lucky := s.runLucky(); {
	case lucky.Answer == NoSureWin:
		return Advice{Text: "There is no sure win, and no luck can help: this game cannot be saved."}
	case lucky.Answer == SureWin:
		return pointTo(w, lucky.Moves, "There is no sure win, but lucky teleports can still save the game.")
	case canJump:
		return pointToPortal(w, j, " Whether luck can save the game is unknown.")
	default:
		return Advice{Text: "There is no sure win. Whether luck can save the game is unknown: " + tooManyPositions}
	}
}

func pointToPortal(w *robots.World, j jump, caveat string) Advice {
	text := fmt.Sprintf("There is no sure win. The portal at %s can be reached in %s, and %s.%s",
		j.portal.Place(), moveCount(len(j.moves)), j.prospects(), caveat)
	advice := pointTo(w, j.moves, text)
	advice.Portal = j.portal
	advice.HasPortal = true
	return advice
}

func (j jump) prospects() string {
	percent := (100*j.sure + j.landings/2) / j.landings
	switch {
	case j.counted:
		return fmt.Sprintf("a sure win follows from %d%% of its landings (%d of %d)", percent, j.sure, j.landings)
	case j.sure > 0:
		const message = "a sure win follows from at least %d of its %d landings; the full share is unknown"
		return fmt.Sprintf(message, j.sure, j.landings)
	default:
		return "the share of its landings with a sure win is unknown"
	}
}

// pointTo marks the first of the moves, and names it after the text.
func pointTo(w *robots.World, moves []robots.Move, text string) Advice {
	order := "move " + grid.Direction(moves[0]).String()
	if grid.Direction(moves[0]) == grid.Stay {
		order = "stay put"
	}
	if w.Mode() != robots.Solo {
		order = fmt.Sprintf("player %d, %s", w.Mover(), order)
	}
	return Advice{Text: text + " " + engine.Sentence(order), Square: moves[0].From(w.Player()), Points: true}
}

func moveCount(n int) string { return engine.Count(n, "move") }
