// Package page is the whole page without its drawing: a stack of screens, the
// routes that lead to them, and the way that input takes. It knows no tool;
// main hands it the list. Package shell draws its [Page.View].
package page

import (
	"errors"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/share"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// storagePatience is how long the first screen waits for the browser's database.
const storagePatience = 3 * time.Second

// Page is the state of one tab. A [Tool] takes what it needs from the exported fields.
type Page struct {
	Browser  Browser
	Games    play.Games
	Screens  *screen.Stack
	Lobby    *lobby.Lobby
	Messages *view.Messages
	Dialogs  *view.Dialogs
	Saves    *saves.Library
	Share    share.Sharer

	Accidents *Accidents

	tools      toolList
	window     view.Window
	finger     input.Finger
	cannotSave bool
}

// New returns a page with games, of which the first is the default, and tools. Call [Page.Start] next.
func New(browser Browser, games play.Games, tools ...Tools) *Page {
	p := &Page{Browser: browser, Games: games, Messages: &view.Messages{}, Dialogs: &view.Dialogs{}}
	p.Share = share.Sharer{Site: browser.Site(), Browser: browser, Dialogs: p.Dialogs}
	p.Saves = saves.NewLibrary(saves.Options{
		Stores: browser.Stores(), Games: games.Rules(), Path: p.Share.Site.Path,
		Now: browser.Now, OnSaving: p.noteSaving,
	})
	p.Screens = screen.NewStack(browser, p.Messages, p.Dialogs, games[0].Rules())
	host := play.Host{Messages: p.Messages, Dialogs: p.Dialogs, Share: p.Share, Notes: p.Saves.Notes, Device: browser}
	host.KeyOf = func(action string) string {
		if p.Screens.Top() == nil {
			return ""
		}
		return input.FirstKey(p.keyset(p.allCommands()).Keys(action))
	}
	p.Lobby = lobby.New(host, lobby.Opener{Games: games, Saves: p.Saves, Random: browser.Random}, p.Screens)

	p.Accidents = newAccidents(p)
	p.Dialogs.OnPush = p.Screens.Interrupt
	p.Screens.Home = p.Lobby.OpenLast

	for _, list := range tools {
		for _, newTool := range list {
			p.tools = append(p.tools, newTool(p))
		}
	}
	p.Lobby.OnOpen = p.tools.gameOpened
	p.Resized()
	return p
}

// Start reads the saves, and opens what the address names or the first program has handed over.
func (p *Page) Start() {
	begun := false
	begin := func() (changed bool) {
		if begun || p.Screens.Top() != nil || p.Screens.Waiting() { // the address may have changed meanwhile
			return false
		}
		begun = true
		if handover := p.Browser.Handover(); handover != nil {
			p.takeOver(handover)
		} else {
			p.AddressChanged()
		}
		return true
	}
	p.Saves.Load(func() {
		begin()
		p.catchUp() // with saves that came too late for that
	})
	p.Browser.After(storagePatience, begin)
}

// Resized follows a change of the window's size.
func (p *Page) Resized() { p.window.Width, p.window.Height = p.Browser.Size() }

// HeardFromTab takes in what another tab has saved.
func (p *Page) HeardFromTab(changes []saves.Change) {
	p.Saves.Hear(changes)
	p.catchUp()
}

// ReadSavesAgain is for when other tabs may have saved something without telling this one.
func (p *Page) ReadSavesAgain() {
	if !p.Browser.Hidden() {
		p.Saves.Load(p.catchUp)
	}
}

func (p *Page) catchUp() {
	if !p.Browser.Hidden() {
		p.Screens.CatchUp()
	}
}

// ReleaseArrived says that a newer release has been stored for the next visit.
func (p *Page) ReleaseArrived() {
	const text = "A new release is ready. You will get it when you next open this page."
	p.Messages.Notify(view.Notice{Topic: "update", Lasting: true, Text: text})
}

// CannotSave reports whether the browser has refused the latest change.
func (p *Page) CannotSave() bool { return p.cannotSave }

// noteSaving says once that the game cannot save, and takes that back when it can.
func (p *Page) noteSaving(err error) {
	const topic = "storage"
	switch {
	case err == nil && p.cannotSave:
		p.Messages.Withdraw(topic)
	case err != nil && !p.cannotSave:
		notice := view.Notice{Topic: topic, Lasting: true}
		notice.Text = engine.Sentence("The game cannot save: " + err.Error())
		showSaves := func() { p.Run("saved") }
		switch {
		case errors.Is(err, saves.ErrClosed):
			notice.Text += " This page still has all your work. To keep it, choose Download all in Saved games."
			notice.Commands = []view.Command{{Action: "rescue", Label: "Saved games", Run: showSaves}}
		case errors.Is(err, saves.ErrFull):
			notice.Text += " What is saved stays, but what you do from now on will go when this page closes." +
				" Download it, or delete some games to make room."
			notice.Commands = []view.Command{{Action: "make-room", Label: "Saved games", Run: showSaves}}
		}
		p.Messages.Notify(notice)
	}
	p.cannotSave = err != nil
}
