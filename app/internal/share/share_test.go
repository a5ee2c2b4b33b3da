package share_test

import (
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
	"robotworld/engine"
)

const quiet = pagetest.Quiet

func TestShareGivesThePositionOrTheStart(t *testing.T) {
	tab := pagetest.Open(t, "game=rogue&title=Week+3&embed=1")
	start := tab.Record().String()
	tab.Type("55")
	tab.Do("share")
	tab.Reads("Copied.")
	tab.Sees(tab.Clipboard)
	if l := tab.Link(tab.Clipboard); !strings.HasPrefix(tab.Clipboard, "https://school.example/game/#game=rogue&v=") || l.Title() != "Week 3" || l.Embedded() {
		t.Errorf("the link is %s", tab.Clipboard)
	}
	tab.Tick("the same start")
	if got := tab.Link(tab.Field("Link").Value).Record.String(); got != start || tab.Clipboard != tab.Field("Link").Value {
		t.Errorf("%s is not the start", got)
	}
	tab.Type("5")
	if tab.Shows("copy") {
		t.Error("the link to an earlier position is still shown")
	}
}

func TestCopiedIsSaidOnlyOfTheTextThatShows(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Do("embed", "copy")
	tab.Reads("Copied.")
	tab.Fill("Title", "Week 3")
	if strings.Contains(tab.Text(), "Copied.") {
		t.Error("the changed link counts as copied")
	}
}

func TestPageOnADiskSaysThatItsLinksReachNobody(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Site.Reachable = false
	tab := b.Open(pagetest.Sheltered + "&moves=555")
	tab.NoClipboard = true
	tab.Do("result")
	tab.Reads("no address that others can reach", "No clipboard here")
}

func TestFrameLeadsToATabOfItsOwn(t *testing.T) {
	tab := pagetest.Open(t, quiet+"&embed=1&tools=undo")
	tab.Type("5")
	if l := tab.Link(pagetest.Parts[view.Anchor](tab)[0].Address); l.Embedded() || l.Get(engine.ToolsKey) != "undo" || l.Record.Moves != "5" {
		t.Errorf("the new tab opens %s", l)
	}
}

func TestWhatASandboxBlocksIsOfferedAsText(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Site.Framed, b.Site.Sandboxed = true, true
	tab := b.Open(quiet + "&embed=1&moves=5")
	tab.Do("newtab")
	tab.Sees(tab.Field("cannot open tabs").Value)
	tab.Do("close", "saved", "download")
	if !strings.HasSuffix(tab.Field("may block downloads").Value, "&moves=5\n") || len(tab.Downloads) > 0 {
		t.Error("the file is not offered as text")
	}
	tab.Do("close")
	tab.Reads("Saved games")
}
