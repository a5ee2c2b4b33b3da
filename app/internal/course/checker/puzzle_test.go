package checker_test

import (
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/pagetest"
)

func TestTheOpenPuzzleIsWhatWasSet(t *testing.T) {
	tab := pagetest.Open(t, sheltered)
	tab.Type("6uh555")
	tab.Do("result", "close", "check")
	class := []string{
		"Zoë Ray: " + tab.Clipboard, "=1+1 " + sheltered + "&moves=5", pagetest.Larder + "&moves=6666ga6",
		"Ed " + puzzle, "Flo " + puzzle + "&moves=58",
	}
	paste(tab, class...)
	tab.Do("close", "check") // leaving loses nothing
	expectRows(t, tab, "Zoë Ray 100", "=1+1 0", "Line 3", "Ed", "Flo")
	tab.Reads("5 students checked. Mean grade: 50. With no grade: 3.", "1 of 2 did it",
		"Zoë Ray|100||robots|won|3|3|1|1|yes|", "=1+1|0||robots|unfinished|1|3|0|0|yes|",
		"Line 3|none||rogue|won|6||0|0|no||This is not the game that was set.",
		"with no moves in it", "Move 2 is refused")
	want := "\r\nZoë Ray,100,,robots,won,3,3,1,1,yes," + tab.Clipboard + ",,\r\n'=1+1,0,"
	if file := download(tab, "csv"); !strings.Contains(file, want) {
		t.Errorf("the file is\n%s", file)
	}

	tab.Fill("that you set", " ")
	paste(tab, class[:3]...)
	expectRows(t, tab, "Zoë Ray 100", "=1+1 0", "Line 3 100")
	tab.Reads("a win of any game counts")
}

func TestAGameThatWasOnlyDealtIsNotTakenForWhatWasSet(t *testing.T) {
	tab := pagetest.Open(t, "")
	tab.Do("check")
	if set := tab.Field("that you set").Value; set != "" {
		t.Errorf("the field has %s", set)
	}
}

func TestLinkThatWasSetAndIsCutShortIsNoticed(t *testing.T) {
	tab := pagetest.Open(t, "seed=123456")
	tab.Do("embed", "copy", "close", "check")
	set := tab.Clipboard
	for damaged, want := range map[string]string{
		set + ").": "|yes|", "game=robots&v=1&seed=1234": "may be cut short",
		"seed=123456.": "ends in punctuation", "seed=7": "Nobody has handed in",
	} {
		tab.Fill("that you set", damaged)
		paste(tab, "Ada "+set+"&moves=5")
		tab.Reads(want)
	}
	whole := coursetest.Work(week3, "ana", 0).Assignment.Link(nil)
	for _, set := range []string{set, coursetest.Site + whole} {
		for length := strings.Index(set, "&end=") + len("&e"); length < len(set); length++ {
			tab.Fill("that you set", set[:length])
			tab.Do("run-check")
			tab.Alerts("The link that you set cannot be read")
			expectRows(t, tab)
		}
	}
	typed, _, _ := strings.Cut(week3, "&task4") // it has no mark of its end
	tab.Fill("that you set", typed)
	paste(tab, "Ana "+handIn("ana", 5))
	tab.Reads("an older one or cut short")
}

func TestLinksWithNoIDOnOneLineNeverMerge(t *testing.T) {
	const both = "assignment=A&task1=seed%3D9&task2=board%3D@*..R/...../....."
	tab := open(t, puzzle)
	lost := puzzle + "&moves=6"
	paste(tab, "Ada "+lost+" "+puzzle+"&moves=555 "+lost, "Di "+pagetest.Larder+"&moves=6666ga6 "+lost,
		"Flo "+coursetest.HandIn(both, "flo", 2))
	expectRows(t, tab, "Ada 0", "Ada 100", "Di", "Di 0", "Flo 100")
	lacks(t, tab.Text(), "Merged")
	tab.Reads("Di|0||robots|lost|1|3|0|0|yes|")
}

func TestOnlyLongEqualSolutionsAreFlagged(t *testing.T) {
	tab := open(t, pagetest.Quiet)
	long := pagetest.Quiet + "&moves=" + strings.Repeat("46", 20)
	paste(tab, "Ada "+long, "Bo "+long+"&hints=1", "Cy "+long+"4",
		"Di "+long[:len(long)-1], "Ed "+long[:len(long)-1])
	expectRows(t, tab, "Ada 0 copy", "Bo 0 copy", "Cy 0", "Di 0", "Ed 0")
	tab.Reads("Made the very same 40 moves as Bo.")
}
