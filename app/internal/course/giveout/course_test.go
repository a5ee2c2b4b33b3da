package giveout_test

import (
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
	"robotworld/engine"
)

const sheltered = pagetest.Sheltered

func TestEmbedDialogMakesALinkWithTheChosenTitleAndHelps(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Site.Reachable = false
	tab := b.Open(sheltered + "&moves=5")
	tab.Do("embed")
	tab.Fill("Title", `"Q&A" #3`)
	tab.Tick("Undo")
	tab.Tick("Hints")
	tab.Fill("Address of the game", "https://other.example/")
	tab.Do("copy")
	l := tab.Link(tab.Clipboard)
	asChosen := l.Title() == `"Q&A" #3` && l.Get(engine.ToolsKey) == "preview,new,settings,edit"
	if !strings.HasPrefix(tab.Clipboard, "https://other.example/#") || !asChosen || l.HasMoves() {
		t.Errorf("the link is %s", tab.Clipboard)
	}
	preview := pagetest.Parts[view.Preview](tab)[0].Address
	if !tab.Link(preview).Embedded() || !strings.HasPrefix(preview, b.Site.Address) {
		t.Errorf("the preview is of %s", preview)
	}
}

func TestEditorEmbedsItsDraftOnceThatCanBePlayed(t *testing.T) {
	tab := pagetest.Open(t, sheltered+"&edit=1")
	tab.Do("clear", "embed-board")
	tab.Alerts("no player")
	tab.Fill("as text", "@*R\n...\n...")
	tab.Do("embed-board", "copy-snippet")
	if !strings.HasPrefix(tab.Clipboard, "<iframe") || !strings.Contains(tab.Clipboard, "@*R/") {
		t.Errorf("the snippet is %s", tab.Clipboard)
	}
}

func TestEmbedRemembersItsSettingsAndShowsThePar(t *testing.T) {
	tab := pagetest.Open(t, sheltered)
	tab.Do("embed")
	tab.Fill("Title", "Week 3")
	tab.Tick("Hints")
	tab.Fill("Address", " https://other.example/week 3/#seed=1 ")
	before := tab.Field("Link").Value
	tab.Reload()
	tab.Do("embed")
	tab.Reads("Par is 3")
	got := tab.Field("Link").Value
	if got != before || !strings.HasPrefix(got, "https://other.example/week%203/#game=") {
		t.Errorf("the link went from %s to %s", before, got)
	}
	tab.Go("seed=3")
	tab.Do("embed")
	if l := tab.Link(tab.Field("Link").Value); l.Title() != "" || l.Offers("hint") {
		t.Errorf("another board gets the link %s", l)
	}
}

func TestEmbedChecksTheAddress(t *testing.T) {
	tab := pagetest.Open(t, sheltered)
	tab.Do("embed")
	for address, want := range map[string]string{
		"": "https://", "school.example/game": "https://", "javascript:alert(1)": "https://",
		`C:\game.html`: "https://", "https://": "https://",
		"http://school.example/": "from an http one", "file:///game.html": "your own computer",
		"https://localhost:8080/":                           "your own computer",
		"https://school.example/mod/resource/view.php?id=4": "pluginfile.php",
		"https://school.example/robotworld.zip":             "does not play",
	} {
		tab.Fill("Address", address)
		tab.Reads(want)
		if usable := tab.Field("Snippet").Value != ""; usable != (want != "https://") {
			t.Errorf("%q makes a snippet: %v", address, usable)
		}
	}
}
