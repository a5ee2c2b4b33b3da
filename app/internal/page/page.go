// Package page is the whole page without its drawing: which screen shows, what
// is open over it, and where input goes. Package ui draws its [Page.View].
package page

import (
	"errors"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/course/builder"
	"robotworld/app/internal/course/checker"
	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/share"
	"robotworld/app/internal/work"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/app/view/sound"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// storagePatience is how long the first game waits for the browser's database.
const storagePatience = 3 * time.Second

// Browser is all that the page needs of the browser. It calls back in the page's own turn.
type Browser interface {
	work.Loop
	share.Browser
	Site() share.Site
	Stores() saves.Stores
	// Fragment returns the address's fragment from its # on, or "".
	Fragment() string
	// PushFragment changes the fragment so that Back returns to the old one; ReplaceFragment does not.
	PushFragment(fragment string)
	ReplaceFragment(fragment string)
	// Hidden reports whether the page is in a tab that nobody can see.
	Hidden() bool
	// ByTouch reports whether the main pointer is a finger.
	ByTouch() bool
	// Today returns the date on the player's calendar. Now does not follow a change of the clocks.
	Today() time.Time
	// Size returns the window's size in CSS pixels, shrunk by as much as the player has enlarged the text.
	Size() (width, height int)
	ReducedMotion() bool
	PlaySound(sound.Sound)
	LocalTime(time.Time) string
	Random(n int) int
	Report(play.Result)
	scorm.Browser
	share.Copies
	// Inflate unpacks raw deflate data, and gives "" if that is damaged or grows past limit. It may call back at any time.
	Inflate(packed string, limit int, done func(data string))
}

// Screen is what fills the page: a match, the editor, the builder, an
// assignment's list, Check results, or the wait for a game.
type Screen interface {
	Content() view.Content
	Commands() []view.Command
	// Steps are its movement keys, by position.
	Steps() map[string]grid.Direction
	KeyHelp() (before, after view.KeyList)
	Press(input.Intent) (used bool)
	Point(input.Pointing) (changed bool)
}

// Page is the state of one tab.
type Page struct {
	play.Services

	browser Browser
	games   play.Games
	opener  lobby.Opener
	history lobby.History

	// These are kept while another screen shows, so that leaving them loses nothing.
	checker *checker.Screen
	builder *builder.Builder // nil until it is first opened

	homework *homework.Homework // the assignment that the open game belongs to, or nil
	platform platform

	screen  Screen       // the one that shows
	playing *play.Screen // the game that is open, perhaps behind another screen; nil at first
	opened  int          // how many games have been
	address string       // the save name of the link in the address bar
	window  window
	hands   hands
	warned  bool // that the game cannot save
}

// New returns a page for games, of which the first is the default. Call [Page.Start] next.
func New(browser Browser, games ...play.Game) *Page {
	p := &Page{browser: browser, games: games, screen: &loading{}}
	p.Loop, p.Report, p.Messages = browser, browser.Report, &view.Messages{}
	p.Today, p.ByTouch = browser.Today, browser.ByTouch()
	p.ReducedMotion, p.Speaker, p.Copies = browser.ReducedMotion, browser.PlaySound, browser
	p.Dialogs = &view.Dialogs{OnPush: p.interrupt}
	p.Share = share.Sharer{Site: browser.Site(), Browser: browser, Dialogs: p.Dialogs}
	p.Saves = saves.NewLibrary(saves.Options{
		Stores: browser.Stores(), Games: p.games.Rules(), Path: p.Share.Site.Path, Now: browser.Now, OnSaving: p.noteSaving,
	})
	p.Navigate = p.navigation()
	p.opener = lobby.Opener{Games: games, Saves: p.Saves, Random: browser.Random}
	p.checker = checker.New(p.Services, checker.Options{Games: games, Inflate: browser.Inflate, Leave: p.leaveChecker})
	p.Resized()
	return p
}

// Start reads the saves, and opens the game that the address names.
func (p *Page) Start() {
	first := p.screen
	begin := func() {
		if p.screen == first {
			p.AddressChanged()
		}
	}
	p.Saves.Load(func() {
		begin()
		p.catchUp() // with saves that came too late for that
	})
	p.Loop.After(storagePatience, func() (changed bool) {
		changed = p.screen == first
		begin()
		return changed
	})
}

// Match returns the game that is open, or nil before the first one is.
func (p *Page) Match() *play.Match {
	if p.playing == nil {
		return nil
	}
	return p.playing.Match()
}

func (p *Page) game() play.Game { return p.games.Find(p.Match().Session().Game()) }

func (p *Page) interrupt() {
	if p.playing != nil {
		p.Match().Interrupt()
	}
}

// Resized follows a change of the window's size.
func (p *Page) Resized() { p.window.width, p.window.height = p.browser.Size() }

// HeardFromTab takes in what another tab has saved.
func (p *Page) HeardFromTab(changes []saves.Change) {
	p.Saves.Hear(changes)
	p.catchUp()
}

// ReadSavesAgain follows a time in which saves may have changed unheard.
func (p *Page) ReadSavesAgain() {
	if !p.browser.Hidden() {
		p.Saves.Load(p.catchUp)
	}
}

func (p *Page) catchUp() {
	if _, isLoading := p.screen.(*loading); !isLoading && !p.browser.Hidden() {
		p.playing.CatchUp(p.screen == p.playing && p.Dialogs.Top() == nil)
		if p.homework != nil {
			p.homework.CatchUp()
		}
	}
}

// ReleaseArrived says that a newer release has been stored for the next visit.
func (p *Page) ReleaseArrived() {
	p.Messages.Notify(view.Notice{Topic: "update", Lasting: true, Text: "A new release is ready. You will get it when you next open this page."})
}

// noteSaving says once that the game cannot save, and takes that back when it can.
func (p *Page) noteSaving(err error) {
	const topic = "storage"
	switch {
	case err == nil && p.warned:
		p.Messages.Withdraw(topic)
	case err != nil && !p.warned:
		notice := view.Notice{Topic: topic, Lasting: true, Text: engine.Sentence("The game cannot save: " + err.Error())}
		if errors.Is(err, saves.ErrFull) {
			notice.Text += " What is saved stays, but what you do from now on will go when this page closes. Download it, or delete some games to make room."
			notice.Commands = []view.Command{{Action: "make-room", Label: "Saved games", Run: p.showSavedGames}}
		}
		p.Messages.Notify(notice)
	}
	p.warned = err != nil
}
