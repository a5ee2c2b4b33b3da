package records_test

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/scores"
	"robotworld/app/notes"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/puzzles"
	"robotworld/engine/robots/solver"
)

// The law: what the page says of a game before its last move is what gets recorded,
// and no help takes a record or a day from the player without a question.

// promise is what the page says that a game counts for.
type promise struct{ counts, forDay bool }

func promiseOf(tab *pagetest.Tab) promise {
	text := tab.Text()
	says := func(words string) bool { return strings.Contains(text, words) }
	_, isDaily := scores.DayOf(tab.Record().Seed)
	counts := !says("\nPractice") && !says("so it sets no record") && !says("shared moves does not count")
	return promise{counts, counts && isDaily && !says("Only your first") && !says("adds to no streak")}
}

// history plays at random in two tabs of one browser.
type history struct {
	t      *testing.T
	random *rand.Rand
	tabs   []*pagetest.Tab
	ways   []string // the buttons that lead from Ways to play to a game
	links  []string // to positions that have been seen, and to friends' games
	ends   map[promise]int
}

func (h *history) step() {
	tab := h.tabs[h.random.IntN(6)/5]
	link := h.links[h.random.IntN(len(h.links))]
	switch h.random.IntN(16) {
	case 0:
		tab.Reload()
	case 1:
		tab.Go(link)
	case 2:
		tab.Drop("game.txt", tab.Link("#"+link).File())
	case 3:
		tab.Do(strings.Fields("ways " + h.ways[h.random.IntN(len(h.ways))])...)
	case 4:
		h.links = append(h.links, tab.Match().Link().Position(tab.Record()).String())
	case 5:
		tab.Browser.Sleep(time.Duration(h.random.IntN(30)) * time.Hour)
	case 6, 7:
		helps := []string{"undo", "redo", "hint", "restart", "edit", "replay previous play-on"}
		h.help(tab, helps[h.random.IntN(len(helps))])
	default:
		h.move(tab)
	}
	tab.Browser.Sleep(2 * time.Second)
	tab.Browser.Settle()
}

func (h *history) help(tab *pagetest.Tab, actions string) {
	before := promiseOf(tab)
	record := tab.Record().String()
	wasPlaying := tab.Match().Playing()
	if actions == "undo" && tab.Match().Turn() == 0 { // that leads to the game before
		return
	}
	tab.Do(strings.Fields(actions)...)
	asked := tab.Shows("confirm")
	agrees := asked && h.random.IntN(2) == 0
	if agrees {
		tab.Do("confirm")
	} else if asked {
		tab.Do("refuse")
	}
	if tab.Page.Screens.Subject().Editing {
		tab.Page.Screens.Pop()
	}
	if tab.Shows("done") {
		tab.Do("done")
	}
	after := promiseOf(tab)
	isPuzzle := tab.Record().Game.Name() == robots.Game{}.Name()
	cameToDraw := actions == "edit" && tab.Match().Turn() == 0 && !before.forDay
	lost := before.counts && !after.counts || before.forDay && !after.forDay
	switch {
	case asked && (!before.counts || !wasPlaying || isPuzzle):
		h.t.Fatalf("%s asks in %s, where nothing is at stake", actions, record)
	case asked && !agrees && (after != before || tab.Record().String() != record):
		h.t.Fatalf("%s was refused in %s, and has led to %s", actions, record, tab.Record())
	case lost && wasPlaying && !asked && !isPuzzle && !cameToDraw:
		h.t.Fatalf("%s has turned %+v into %+v in %s, with no question", actions, before, after, record)
	}
}

// move plays for a quick end: a win in RobotWars, and otherwise a loss.
func (h *history) move(tab *pagetest.Tab) {
	m := tab.Match()
	if !m.Playing() {
		return
	}
	book := tab.Page.Saves.Notes
	store := scores.Store{Notes: book, Game: m.Record().Game}
	day, _ := scores.DayOf(m.Record().Seed)
	said := promiseOf(tab)
	_, hadResult := store.Daily(day)
	best := len(store.Best(m.Record().Version))
	ladder := book.Get(notes.Ladder, "")

	token := "5"
	world, isPuzzle := m.World().(*robots.World)
	if isPuzzle {
		if solution, _ := solver.Solve(world, engine.Unpaced); len(solution.Moves) > 0 {
			token = solution.Moves[0].Token()
		}
	} else if h.random.IntN(4) == 0 {
		token = "4"
	}
	action, _, _ := m.Session().Rules().ReadMove(token) // a digit is a step in every game
	m.Play(action)
	tab.Browser.Settle()

	ended := m.Status() == engine.Won || !m.Playing() && !isPuzzle
	if ended {
		h.ends[said]++
	}
	_, hasResult := store.Daily(day)
	if gained := hasResult && !hadResult; gained != (ended && said.forDay) {
		h.t.Fatalf("the page said %+v of %s, but a result for the day: %t", said, m.Record(), gained)
	}
	changed := len(store.Best(m.Record().Version)) != best || !maps.Equal(ladder, book.Get(notes.Ladder, ""))
	kept := store.Place(m.Record()) > 0 || best == 10
	if isPuzzle {
		kept = len(book.Get(notes.Ladder, "")) > 0 || m.Link().Board() == ""
	}
	if counts := ended && said.counts; changed && !counts || counts && !kept {
		h.t.Fatalf("the page said %+v of %s, but changed: %t, kept: %t", said, m.Record(), changed, kept)
	}
}

func TestWhatThePageSaysCountsIsWhatIsRecorded(t *testing.T) {
	puzzle := puzzles.Ladder()[0].Record().String()
	solved := pagetest.Open(t, puzzle)
	solved.Win()
	ends := map[promise]int{}
	for _, game := range []struct{ ways, links []string }{
		{[]string{"start-run", "daily-run"}, []string{
			"game=run&seed=5", "game=run&seed=5&moves=5", "game=run&seed=daily-2031-05-06&beat=10",
			"game=run&seed=daily-2031-05-05", "game=run&seed=daily-2031-05-03", "game=run&seed=daily-2031-05-09",
		}},
		{[]string{"daily", "puzzles puzzle"}, []string{puzzle, solved.Record().String()}},
	} {
		for seed := range uint64(8) {
			b := pagetest.NewBrowser(t)
			h := history{t: t, random: rand.New(rand.NewPCG(seed, 1)), ways: game.ways, links: game.links, ends: ends}
			h.tabs = []*pagetest.Tab{b.Open(game.links[0]), b.Open(game.links[0])}
			for range 90 {
				h.step()
			}
		}
	}
	if len(ends) != 3 {
		t.Errorf("the histories do not reach every sort of end: %v", ends)
	}
}
