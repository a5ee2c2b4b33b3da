package view

import (
	"robotworld/engine/grid"
)

// Sizes in CSS pixels, with text of the usual size.
const (
	wideWindow    = 720  // room for the whole toolbar
	tabsWindow    = 1100 // and for one more tab
	roomyWindow   = 1500 // and for the games' full titles
	shortWindow   = 480
	sidePanel     = 250
	smallestCell  = 24
	roomyCell     = 44
	tallestBoard  = 620
	toolbarHeight = 56
	messageHeight = 64
)

// Window is the window's size, which decides where the controls go.
type Window struct{ Width, Height int }

// Layout is an arrangement of the page. It is a class in the style sheet too.
type Layout string

// The layouts.
const (
	Wide  Layout = "wide"  // a panel beside the board
	Tall  Layout = "tall"  // that panel below the board
	Short Layout = "short" // everything beside the board
)

// Layout returns the arrangement for this size.
func (w Window) Layout() Layout {
	switch {
	case w.Width >= wideWindow && w.Height >= shortWindow && w.Width >= w.Height:
		return Wide
	case w.Width >= 520 && 4*w.Width > 5*w.Height:
		return Short
	default:
		return Tall
	}
}

// Roomy reports whether the tabs have room for the games' full titles.
func (w Window) Roomy() bool { return w.Width >= roomyWindow }

// HasRoomForTab reports whether a [WideTab] fits beside the games' tabs.
func (w Window) HasRoomForTab() bool { return w.Width >= tabsWindow && w.Layout() == Wide }

func (w Window) narrow() bool { return w.Width < wideWindow || w.Layout() == Short }

// Placed picks the commands whose buttons are in a place at this size.
func (w Window) Placed(commands []Command, place Place) (here []Command) {
	for _, command := range commands {
		at := command.Place
		switch {
		case (at == WideBar || at == WideUnderBoard) && w.narrow():
			at = Menu
		case at == WideBar:
			at = Bar
		case at == WideUnderBoard:
			at = UnderBoard
		}
		if at == place {
			here = append(here, command)
		}
	}
	return here
}

// NeededHeight is the height at which a board is comfortable at this width. It
// must not depend on the present height, or a host that obeys it would loop.
func (w Window) NeededHeight(board grid.Area, underBoardHeight int) int {
	width := w.Width - 16
	height := toolbarHeight + messageHeight + underBoardHeight + 16
	if w.Width >= wideWindow {
		width -= sidePanel
	} else {
		height += 2 * toolbarHeight
	}
	cell := max(smallestCell, min(roomyCell, width/board.Width()))
	return max(shortWindow, height+min(tallestBoard, cell*board.Height()))
}

// RoomForTabs returns how many pixels the tabs have, beside the title and a toolbar of four buttons.
func (w Window) RoomForTabs() int {
	const (
		toolbar      = 320
		titledWindow = 1280
		title        = 130
		savedOnIcons = 64
	)
	room := w.Width
	switch w.Layout() {
	case Wide:
		room -= toolbar
	case Short:
		room = sidePanel + savedOnIcons
	case Tall:
	}
	if w.Width >= titledWindow {
		room -= title
	}
	return room
}
