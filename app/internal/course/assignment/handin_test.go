package assignment_test

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
)

func wrap(text string, width int, gap string) string {
	var lines []string
	for ; len(text) > width; text = text[width:] {
		lines = append(lines, text[:width])
	}
	return strings.Join(append(lines, text), gap)
}

func TestAHandInLinkOfTheFirstFormatOpensForEver(t *testing.T) {
	const released = "handin=1x174x908fe35axc3R1ZGVudD1hbmExNyZhc3NpZ25tZW50PVdlZWsrMwpnYW1lPXJvYm90cyZ2PTEmc2VlZD05" +
		"CnRhc2s9MSZtb3Zlcz0yMTk3CmdhbWU9cm9ib3RzJnY9MSZwYXI9NiZyb2JvdHM9NApkZWFsPTkmdGFzaz0yJm1vdmVzPTExMjE5Nw"
	work, err := assignment.ReadHandIn(released, games)
	set, _ := parse(t, week3)
	if err != nil || work.Student != "ana17" || gradeOf(t, set, work) != 100 {
		t.Errorf("got %+v (%v); today's link is %s", work, err, solved(t, set, "ana17").Link())
	}
}

func TestAHandInLinkSurvivesItsWay(t *testing.T) {
	a, _ := parse(t, "assignment=~~~%3F%3F%3F+%E2%82%AC%3E%3E%3E&task1=seed%3D9%26title%3D~~~x&task3=par%3D4")
	sent := solved(t, a, "zoë~").Link()
	if !regexp.MustCompile(`^handin=[0-9A-Za-z]+$`).MatchString(sent) {
		t.Fatalf("%s has signs in it", sent)
	}
	whole := "https://school.example/game/#" + sent
	arrivals := []string{
		"Here: " + whole + ". Thanks", "“" + whole + "”", "<p>" + whole + "</p><p>Ana</p>",
		whole + "\nBo 17", whole + "Ana",
		"https://scan.example/?url=" + url.QueryEscape(whole) + "&data=1", url.QueryEscape(url.QueryEscape(whole)),
		wrap(strings.ReplaceAll(whole, "=", "=3D"), 75, "=\r\n"),
	}
	for width := 20; width <= 80; width++ {
		for _, gap := range []string{"\r\n", "\n> > ", "<br />\n", "<wbr>", "\u200b", " "} {
			arrivals = append(arrivals, wrap(whole, width, gap)+"\nRegards")
		}
	}
	for _, arrived := range arrivals {
		work, err := assignment.ReadHandIn(arrived, games)
		if err != nil || work.Link() != sent || work.Student != "zoë~" {
			t.Fatalf("%q: %v", arrived, err)
		}
	}
}

func TestACutOrChangedHandInSaysSo(t *testing.T) {
	a, student := parse(t, week3)
	sent := solved(t, a, student).Link()
	for length := len("handin="); length < len(sent); length++ {
		work, err := assignment.ReadHandIn(sent[:length], games)
		namesRightly := work.Student == student || work.Student == "" && length <= 80
		if !errors.Is(err, assignment.ErrCutShort) || !namesRightly {
			t.Fatalf("%s: %v, by %q", sent[:length], err, work.Student)
		}
	}
	if _, err := assignment.ReadHandIn(sent[:100]+"00"+sent[102:], games); !errors.Is(err, assignment.ErrAltered) {
		t.Errorf("a changed link gives %v", err)
	}
}

func TestACutHandInDoesNotSwallowTheNextLine(t *testing.T) {
	a, student := parse(t, week3)
	sent := solved(t, a, student).Link()
	text := "Ana " + sent[:len(sent)-9] + "\nBo Berg " + sent + " hand in = 3 handin=soon"
	found := assignment.FindHandIns(text)
	if len(found) != 2 || text[found[0].End:found[1].Start] != "\nBo Berg " || found[1].Link != sent {
		t.Errorf("found %+v", found)
	}
}

func FuzzReadHandIn(f *testing.F) {
	a, student := parse(f, week3)
	f.Add(solved(f, a, student).Link())
	f.Add("handin=1x-4x00000000x<")
	f.Fuzz(func(t *testing.T, text string) {
		if work, err := assignment.ReadHandIn(text, games); err == nil {
			markWork(t, a, work)
		}
	})
}
