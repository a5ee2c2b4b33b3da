package page_test

import (
	"testing"

	"robotworld/app/input"
	"robotworld/app/internal/page"
	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/screen"
	"robotworld/app/view"
)

// notepad is a whole tool: a screen with a button in the menu, a link, a key and a use for pasted text.
type notepad struct {
	screen.Defaults
	screens *screen.Stack
	text    string
}

func notepadTool(p *page.Page) page.Tool {
	pad := &notepad{screens: p.Screens}
	open := view.Command{Action: "notepad", Place: view.Menu, Run: func() { p.Screens.Push(pad, screen.FromPage) }}
	return page.Tool{
		Commands: func() []view.Command { return []view.Command{open} },
		Route: func(r page.Request) bool {
			_, ours := r.Link.Fields()["notepad"]
			if ours {
				p.Screens.Push(pad, r.From)
			}
			return ours
		},
	}
}

func (n *notepad) Content() view.Content   { return view.Content{Caption: "Notepad: " + n.text} }
func (n *notepad) Address() screen.Address { return screen.At("notepad=1") }

func (n *notepad) Press(key input.Intent) bool {
	if key.Special == input.Escape {
		n.screens.Pop()
	}
	return key.Special == input.Escape
}

func (n *notepad) Paste(_ input.File, text string, _ input.Focus) bool {
	n.text += text
	return true
}

func openWithNotepad(t *testing.T, fragment string) *pagetest.Tab {
	t.Helper()
	b := pagetest.NewBrowser(t)
	b.Tools = page.Tools{notepadTool}
	return b.Open(fragment)
}

func TestAToolsScreenTakesItsOwnInputAndLeadsBack(t *testing.T) {
	tab := openWithNotepad(t, pagetest.Quiet)
	tab.Type("2")
	tab.Do("notepad")
	tab.Type("66")
	tab.Page.Paste(nil, "hello", input.Focus{})
	tab.Reads("Notepad: hello")
	if tab.Fragment() != "notepad=1" {
		t.Errorf("the address is %q", tab.Fragment())
	}
	tab.Press("Escape")
	tab.Sees(pagetest.Quiet + "&moves=2")
	tab.Reload()
	tab.Sees(pagetest.Quiet + "&moves=2")
}

func TestAToolsScreenNeedsNoGameUnderIt(t *testing.T) {
	tab := openWithNotepad(t, "notepad=1")
	tab.Reads("Notepad")
	if tab.Match() != nil || len(tab.Browser.Database) > 0 {
		t.Errorf("a game has been dealt: %v", tab.Browser.Database)
	}
	tab.Do("help", "close", "saved", "close", "ways", "puzzles", "close", "close", "check", "close")
	tab.Reads("Notepad")
	tab.Press("Escape")
	if tab.Hook("game") != "robots" {
		t.Errorf("the way back leads to %s", tab.Record())
	}
}
