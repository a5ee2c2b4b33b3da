package submissions_test

import (
	"fmt"
	"html"
	"net/url"
	"slices"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/submissions"
	"robotworld/engine"
)

const (
	typed = coursetest.Site + "game=robots&v=1&board=@*..R/...../.....&moves=555"
	sent  = coursetest.Site + "game=rogue&v=1&end=moves.14&seed=0&turns=9&title=Week+3" +
		"&board=@C%29+A*/%23%23%23%23%23%23/%23%23%23%23%23%23&moves=66ga6ga6ga66ga"
)

var handIn = coursetest.HandIn(coursetest.FiveTasks, "ana17", 3)

// describe gives each student as the name and an L for each link that is just as it was sent.
func describe(class submissions.Class, link string) string {
	var students []string
	for _, s := range class.Students {
		student := strings.Join(append([]string{s.Name}, s.Links...), " ")
		students = append(students, strings.ReplaceAll(student, link, "L"))
	}
	return strings.Join(students, "|")
}

func readText(t *testing.T, text string) submissions.Class {
	t.Helper()
	class, err := submissions.ReadText(text, engine.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func TestALineIsLabelledOnlyWithItsOwnWords(t *testing.T) {
	const both = "Ada Ray L|Bo L"
	for form, want := range map[string]string{
		"Ada Ray @\nBo @":                       both,
		"@,Ada Ray\r\n@;Bo":                     both,
		"Ada Ray: <@>\n@ - Bo":                  both,
		"| Ada Ray | @ |\n| Bo | @ |":           both,
		"Ada Ray '@'\nBo “@”.":                  both,
		"Ada Ray\u200b @\nBo @ @":               both,
		"Ada Ray\t@\nBo\t@":                     both,
		"7B: Ada Ray @\n7B: Bo @":               "7B: Ada Ray L|7B: Bo L",
		"Week 3\n@\nAda Ray\n@\nBo":             " L| L",
		"[10:32] Ada: mine @\nBo: ok\n@ thanks": "[10:32] Ada: mine L|thanks L",
		"From: Ada\nSubject: 3B\n\n@\n\nBo":     " L",
		"Hello, class\nAda, Ray, @\nBo @":       "Ada, Ray L|Bo L",
		`<p>Ada <a href="@">Ray</a></p><p>Bo <a href="@">https://…</a></p>`: both,
	} {
		for _, link := range []string{typed, sent, handIn} {
			class := readText(t, strings.ReplaceAll(form, "@", link))
			if got := describe(class, link); got != want || class.Source != submissions.List {
				t.Errorf("%q gives %q from source %d, want %q", form, got, class.Source, want)
			}
		}
	}
}

func TestLinesWithNoLinkAreListedApart(t *testing.T) {
	class := readText(t, "Week 3\n\nAda "+sent+"\nDi was ill")
	if got := fmt.Sprint(class.Linkless); got != "[{1 Week 3} {4 Di was ill}]" || class.Students[0].Line != 3 {
		t.Errorf("got %+v", class)
	}
}

// wrap breaks each line at a column, wherever that falls.
func wrap(text string, width int, gap string) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		for ; len(line) > width; line = line[width:] {
			lines = append(lines, line[:width])
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, gap)
}

func scanned(link string) string {
	return "https://safe.example/?url=" + url.QueryEscape(link) + "&data=05%7C02%7Cab&reserved=0"
}

func TestLinksSurviveMail(t *testing.T) {
	for _, link := range []string{typed, sent, handIn} {
		for _, arrived := range []string{link, html.EscapeString(link), scanned(link), scanned(scanned(link))} {
			for pad := range 76 { // so that the break falls at every place of the link
				name := "A" + strings.Repeat("a", pad%40)
				link, arrived := padded(link, pad/40), padded(arrived, pad/40)
				expectWhenWrapped(t, name+" "+arrived+"\nBo "+arrived+"\nCy", link, name+" L|Bo L")
				expectWhenWrapped(t, name+"\n"+arrived+"\nBo\n"+arrived+"\nCy", link, " L| L")
			}
		}
	}
}

func expectWhenWrapped(t *testing.T, list, link, want string) {
	t.Helper()
	for _, gap := range []string{"\r\n", "\n> "} {
		if got := describe(readText(t, wrap(list, 76, gap)), link); got != want {
			t.Fatalf("%s\ngives %s", wrap(list, 76, gap), got)
		}
	}
}

func padded(link string, times int) string {
	return strings.Replace(link, "school", "school"+strings.Repeat("s", 37*times), 1)
}

func TestMailsSourceIsRead(t *testing.T) {
	for _, link := range []string{sent, handIn} {
		text := wrap(strings.ReplaceAll("Ada "+link, "=", "=3D"), 75, "=\n") + "\nBo"
		if got := describe(readText(t, text), link); got != "Ada L" {
			t.Errorf("%s\ngives %s", text, got)
		}
	}
}

func TestCutLinkDoesNotSwallowTheNextName(t *testing.T) {
	for _, link := range []string{typed, sent, handIn} {
		for length := len(coursetest.Site) + len("handin=1"); length < len(link); length++ {
			for _, next := range []string{"Bo ", "2. Bo "} {
				class := readText(t, "Ada "+link[:length]+"\n"+next+link)
				last := class.Students[len(class.Students)-1]
				if len(class.Students) != 2 || last.Name+" " != next || !slices.Equal(last.Links, []string{link}) {
					t.Fatalf("%s\nand %q give %s", link[:length], next, describe(class, link))
				}
			}
		}
	}
}

func TestLinksWithNoAddressAreNotJoined(t *testing.T) {
	for _, link := range []string{typed, sent, handIn} {
		_, bare, _ := strings.Cut(link, "#")
		if got := describe(readText(t, bare+"\n"+bare+"\n#"+bare), bare); got != " L| L| #L" {
			t.Errorf("got %s", got)
		}
	}
}

func TestTheLinkThatWasSetIsFoundInItsWrapping(t *testing.T) {
	snippet := `<iframe src="` + html.EscapeString(sent) + `">`
	for _, text := range []string{sent, " <" + sent + ">\n", wrap(sent, 76, "\r\n"), scanned(sent), snippet} {
		if got := submissions.OneLink(text); got != sent {
			t.Errorf("%s gives %s", text, got)
		}
	}
}
