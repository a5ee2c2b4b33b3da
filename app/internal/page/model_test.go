package page_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/enginetest"
)

// model plays at random in several tabs, and keeps its own list of what has
// been played and drawn. Nothing on that list may ever become unreachable.
type model struct {
	browser  *pagetest.Browser
	tabs     []*pagetest.Tab
	revision int

	lines    []line
	drafts   []string
	unwanted *engine.Record         // a game that was played to be deleted
	deleted  []engine.Record        // those that have been, and that no save may hold
	undone   map[*pagetest.Tab]bool // the tab has used Undo since it last dropped moves
}

// line is the moves of one game, which some save must hold.
type line struct {
	engine.Record
	won bool
}

var links = []string{
	pagetest.Quiet, pagetest.Quiet + "&moves=26", pagetest.Quiet + "&tools=new", pagetest.Sheltered, pagetest.Sheltered + "&title=Week+3",
	pagetest.Larder, "size=6x6&robots=1&fair=0", "game=chess", pagetest.Quiet + "&moves=2x",
	"game=rogue", "game=rogue&v=1", "game=rogue&v=2",
}

func TestNoGameOrDraftEverBecomesUnreachable(t *testing.T) {
	enginetest.FixSeed(t)
	rapid.Check(t, func(r *rapid.T) {
		m := &model{browser: pagetest.NewBrowser(failsRapid{t, r}), undone: map[*pagetest.Tab]bool{}}
		m.newRevision()
		m.tabs = []*pagetest.Tab{m.browser.Open(links[0])}
		actions := map[string]func(*rapid.T){"": m.checkAfterPowerCut}
		for name, action := range m.actions() {
			actions[name] = func(r *rapid.T) {
				m.browser.Time = m.browser.Time.Add(time.Second)
				action(r, m.tabs[rapid.IntRange(0, len(m.tabs)-1).Draw(r, "tab")])
			}
		}
		r.Repeat(actions)
		m.checkByOpeningEachSave(r)
	})
}

// failsRapid reports to the property that is being checked, so that a failure is shrunk.
type failsRapid struct {
	testing.TB
	r *rapid.T
}

func (f failsRapid) Fatalf(format string, args ...any) { f.r.Fatalf(format, args...) }

func (m *model) actions() map[string]func(*rapid.T, *pagetest.Tab) {
	actions := map[string]func(*rapid.T, *pagetest.Tab){
		"visit":          func(r *rapid.T, tab *pagetest.Tab) { tab.Go(rapid.SampledFrom(links).Draw(r, "link")) },
		"second tab":     m.openTab,
		"reload":         func(_ *rapid.T, tab *pagetest.Tab) { m.reload(tab) },
		"freeze or thaw": func(r *rapid.T, tab *pagetest.Tab) { tab.Held = rapid.Bool().Draw(r, "frozen") },
		"one step":       func(_ *rapid.T, tab *pagetest.Tab) { tab.Step() },
		"hide or show":   func(r *rapid.T, tab *pagetest.Tab) { tab.Hide(rapid.Bool().Draw(r, "hidden")) },
		"log in":         func(*rapid.T, *pagetest.Tab) { m.logIn() },
		"undo":           m.undo,
		"replay":         m.replay,
		"open a save":    m.openSave,
		"draw":           m.draw,
		"lose database":  m.loseDatabase,
		"change device":  m.changeDevice,
		"play or delete": m.playOrDelete,
	}
	for _, action := range []string{"redo", "restart", "new", "resume", "game-rogue", "game-robots"} {
		actions[action] = func(_ *rapid.T, tab *pagetest.Tab) { try(tab, action) }
	}
	for i := range 6 { // most of what a player does
		actions[fmt.Sprint("move ", i)] = m.move
	}
	return actions
}

// try presses a button if it shows, and agrees to what that costs.
func try(tab *pagetest.Tab, action string) {
	for _, action := range []string{action, "confirm"} {
		if tab.Shows(action) {
			tab.Do(action)
		}
	}
}

func (m *model) newRevision() {
	m.revision++
	m.browser.MoveSite(fmt.Sprintf("/pluginfile.php/7/mod_resource/content/%d/", m.revision))
}

func (m *model) reload(tab *pagetest.Tab) {
	tab.Held = false
	tab.Reload()
}

func (m *model) openTab(r *rapid.T, beside *pagetest.Tab) {
	if len(m.tabs) == 3 {
		m.tabs[0].Close()
		m.tabs = m.tabs[1:]
	}
	m.tabs = append(m.tabs, m.browser.Open(rapid.SampledFrom([]string{beside.Fragment(), links[0]}).Draw(r, "link")))
}

// logIn is what Moodle does on another day.
func (m *model) logIn() {
	for _, tab := range m.tabs {
		m.reload(tab)
	}
	clear(m.browser.Local.Items)
	m.newRevision()
}

// loseDatabase leaves the other tabs as they are, frozen or not.
func (m *model) loseDatabase(r *rapid.T, tab *pagetest.Tab) {
	tab.Release()
	tellsTabs := rapid.Bool().Draw(r, "tells the tabs")
	m.browser.DeleteDatabase(tellsTabs)
	if !tellsTabs {
		tab.Hide(false)
	}
	clear(m.browser.Local.Items)
}

// changeDevice goes on in another browser, which has a game of its own before it gets the backup.
func (m *model) changeDevice(r *rapid.T, tab *pagetest.Tab) {
	tab.Release()
	file := tab.Backup()
	m.browser = m.browser.AfterPowerCut()
	clear(m.browser.Local.Items)
	clear(m.browser.Database)
	tab = m.browser.Open(links[0])
	m.tabs = []*pagetest.Tab{tab}
	m.move(r, tab)
	tab.Restore(file)
	tab.Restore(file, "nothing new")
}

// playOrDelete works in a tab of its own, so that the others only hear of it.
func (m *model) playOrDelete(*rapid.T, *pagetest.Tab) {
	tab := m.browser.Open(fmt.Sprint("title=unwanted&robots=1&seed=unwanted", len(m.deleted)))
	defer tab.Close()
	if m.unwanted == nil {
		tab.Type("5")
		played := tab.Record()
		m.unwanted = &played
		return
	}
	all, _ := tab.Page.Saves.List(engine.Unpaced)
	for _, save := range all {
		if save.Link.Record.Seed == m.unwanted.Seed {
			tab.Page.Saves.Delete(save)
		}
	}
	m.browser.Settle()
	m.deleted = append(m.deleted, *m.unwanted)
	m.unwanted = nil
}

func (m *model) undo(_ *rapid.T, tab *pagetest.Tab) {
	try(tab, "undo")
	m.undone[tab] = true
}

func (m *model) move(r *rapid.T, tab *pagetest.Tab) {
	for _, key := range rapid.StringOfN(rapid.RuneFrom([]rune("55526")), 1, 3, -1).Draw(r, "keys") {
		match, before := tab.Match(), tab.Record()
		wasHeld := tab.Held
		tab.Held = true // what other tabs have to say comes after the move
		tab.Type(string(key))
		if after := tab.Record(); !tab.Shows("done") && after.Turns > before.Turns {
			m.noteMove(tab, before, after, match.Link().Record)
		}
		tab.Held = wasHeld
		m.browser.Settle()
	}
}

func (m *model) noteMove(tab *pagetest.Tab, before, after, ofLink engine.Record) {
	if m.undone[tab] && !after.Holds(before) {
		// The player has asked for the moves that he took back to go, unless they won.
		m.lines = slices.DeleteFunc(m.lines, func(l line) bool { return !l.won && before.Holds(l.Record) && !after.Holds(l.Record) })
		m.undone[tab] = false
	}
	if !ofLink.Holds(after) {
		m.lines = append(m.lines, line{after, tab.Hook("status") == "won"})
	}
}

func (m *model) replay(r *rapid.T, tab *pagetest.Tab) {
	tab.Do("replay")
	tab.Press(rapid.SliceOfN(rapid.SampledFrom([]string{"ArrowLeft", "Home", "2", " ", "u"}), 1, 3).Draw(r, "keys")...)
	try(tab, rapid.SampledFrom([]string{"play-on", "done", "first"}).Draw(r, "then"))
}

func savedButtons(tab *pagetest.Tab) []view.Command {
	tab.Do("saved")
	return slices.DeleteFunc(pagetest.Parts[view.Command](tab), func(c view.Command) bool { return c.Hooks["saved"] == "" })
}

func (m *model) openSave(r *rapid.T, tab *pagetest.Tab) {
	games := slices.DeleteFunc(savedButtons(tab), func(c view.Command) bool {
		return strings.HasPrefix(c.Label, "Draft") || strings.Contains(c.Label+c.Detail, "unwanted")
	})
	if len(games) == 0 {
		tab.Do("close")
		return
	}
	games[rapid.IntRange(0, len(games)-1).Draw(r, "save")].Run()
}

func (m *model) draw(r *rapid.T, tab *pagetest.Tab) {
	if !tab.Shows("edit") {
		return
	}
	try(tab, "edit")
	before := tab.Field("as text").Value
	tab.Choose("wall")
	tab.Click(rapid.IntRange(0, 4).Draw(r, "x"), 0)
	if after := tab.Field("as text").Value; after != before {
		m.drafts = append(slices.DeleteFunc(m.drafts, func(draft string) bool { return draft == before }), after)
	}
	tab.Do("leave")
}

func (m *model) checkAfterPowerCut(r *rapid.T) {
	library := m.browser.AfterPowerCut().Open(links[0] + "&moves=").Page.Saves
	if slices.ContainsFunc(m.deleted, library.Holds) {
		r.Fatalf("one of the deleted games %v is back", m.deleted)
	}
	for _, l := range m.lines {
		if !library.Holds(l.Record) {
			r.Fatalf("no save holds %s", l.Record)
		}
		if best, found := library.Best(l.Record); l.won && (!found || best.Link.Record.Turns > l.Turns) {
			r.Fatalf("the win %s is gone", l.Record)
		}
	}
}

// checkByOpeningEachSave goes the whole way, as a player would.
func (m *model) checkByOpeningEachSave(r *rapid.T) {
	count := len(m.browser.AfterPowerCut().Open(links[0]).Saved())
	for i := range count {
		tab := m.browser.AfterPowerCut().Open(links[0] + "&moves=")
		savedButtons(tab)[i].Run()
		if tab.Shows("leave") {
			m.drafts = slices.DeleteFunc(m.drafts, func(draft string) bool { return draft == tab.Field("as text").Value })
		} else {
			m.lines = slices.DeleteFunc(m.lines, func(l line) bool { return tab.Record().Holds(l.Record) })
		}
	}
	if len(m.lines)+len(m.drafts) > 0 {
		r.Fatalf("Saved games does not lead to %v or %q", m.lines, m.drafts)
	}
}
