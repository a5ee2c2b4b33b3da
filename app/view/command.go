package view

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"robotworld/app/input"
	"robotworld/app/link"
)

// Place is where a command's button is.
type Place uint8

// The places.
const (
	Inline         Place = iota // where its maker puts it, such as in a dialog
	Bar                         // always in the toolbar
	WideBar                     // in the toolbar of a wide window, otherwise in the menu
	Menu                        // in the menu
	Switches                    // in the menu, which stays open
	UnderBoard                  // in the row under the board
	WideUnderBoard              // in that row in a wide window, otherwise in the menu
	Teachers                    // in the menu, among the teacher's tools
	WideTab                     // after the games' tabs in a very wide window, otherwise in the menu
)

// Toggle is the state of a button that stays down. It is "" for any other button.
type Toggle string

// Pressed returns the state of a button that is down or up.
func Pressed(down bool) Toggle { return Toggle(strconv.FormatBool(down)) }

// Command is something that the user can ask for. One value gives it its
// button, its key and its line in the help, so these cannot disagree.
type Command struct {
	Action string // its button's data-action
	Label  string
	Run    func()

	Keys    string       // upper-case letters, any of which runs it
	Feature link.Feature // a link that leaves this out has no such command; "" is always on offer
	Site    bool         // it is only on the whole site, and not in an embed
	Place   Place

	Detail   string // a second line
	Icon     string
	Picture  Sprite
	Board    *BoardPicture // for a button in a list of boards
	Class    string
	Hooks    map[string]string // data attributes to find it by, without "data-"
	Tip      string            // in place of the usual tooltip
	Primary  bool
	Pressed  Toggle
	Disabled bool
	Once     bool // a double click asks for it only once, as it does for a button that stays down
}

// IconButton returns a command whose button shows only its icon.
func IconButton(action, icon, label string, run func()) Command {
	return Command{Action: action, Icon: icon, Label: label, Tip: label, Class: "bare", Run: run}
}

// Tooltip names the command where its label may be hidden, and gives its key.
func (c Command) Tooltip() string {
	switch {
	case c.Keys != "":
		return cmp.Or(c.Tip, c.Label) + " (" + input.FirstKey(c.Keys) + ")"
	case c.Tip != "":
		return c.Tip
	case c.Place == Bar || c.Place == WideBar:
		return c.Label
	default:
		return ""
	}
}

// LooksLike reports whether two commands have the same button, whatever it does.
func (c Command) LooksLike(other Command) bool {
	return c.Action == other.Action && c.Label == other.Label && c.Detail == other.Detail &&
		c.Keys == other.Keys && c.Tip == other.Tip && c.Place == other.Place &&
		c.Icon == other.Icon && c.Picture == other.Picture && c.Board == other.Board && c.Class == other.Class &&
		c.Primary == other.Primary && c.Pressed == other.Pressed && c.Disabled == other.Disabled &&
		c.Once == other.Once && maps.Equal(c.Hooks, other.Hooks)
}

// Offered drops the commands that a link leaves out.
func Offered(l link.Link, commands []Command) []Command {
	return slices.DeleteFunc(commands, func(c Command) bool {
		return c.Feature != "" && !l.Offers(c.Feature) || c.Site && l.Embedded()
	})
}

// Buttons returns the commands as parts.
func Buttons(commands []Command) (parts []Part) {
	for _, command := range commands {
		parts = append(parts, command)
	}
	return parts
}

// Merge joins lists of commands. Of two with the same action, the one from the earlier list stays.
func Merge(first []Command, others ...[]Command) []Command {
	merged := slices.Clone(first)
	for _, list := range others {
		earlier := merged
		for _, command := range list {
			if !hasAction(earlier, command.Action) {
				merged = append(merged, command)
			}
		}
	}
	return merged
}

// hasAction goes by index, as a command is large to copy.
func hasAction(commands []Command, action string) bool {
	for i := range commands {
		if commands[i].Action == action {
			return true
		}
	}
	return false
}
