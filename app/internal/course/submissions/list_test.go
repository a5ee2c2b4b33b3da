package submissions_test

import (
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

func TestWholeMailsGoToTheirSenders(t *testing.T) {
	const mails = "From: Ada Ray <ada@school.example>\nSubject: Week 3\n\nDear Ms Lee,\nLINK\n\nThanks\nAda\n\n" +
		"From: Cy\nSent: 5 May 2031 10:32\nTo: Ms Lee\nSubject: Re: Week 3\n\nI was ill.\n\n" +
		"From: Bo\nSubject: LINK\n\nBest\nB."
	for _, link := range []string{typed, sent, handIn} {
		for _, form := range []string{link, wrap(link, 76, "\n")} {
			text := strings.Replace(strings.Replace(mails, "LINK", form, 1), "LINK", link, 1)
			if got := describe(readText(t, text), link); got != "Ada Ray L|Cy|Bo L" {
				t.Errorf("%s\ngives %s", text, got)
			}
		}
	}
}

func TestAListInAMailIsStillAList(t *testing.T) {
	got := describe(readText(t, "From: Ms Lee\nSubject: 3B\n\nAda "+sent+"\nBo "+typed), sent)
	if !strings.HasSuffix(got, "|Ada L|Bo "+typed) {
		t.Errorf("got %s", got)
	}
}

func TestEachLinkStandsUnderItsOwnName(t *testing.T) {
	const both = "Ada Ray L|Bo L"
	for form, want := range map[string]string{
		"Ada Ray @\nBo @": both, "@ Ada Ray\n@ Bo": both, "@,Ada Ray\r\n@;Bo": both, "@ (Ada Ray)\n@ - Bo": both,
		"Ada Ray\n@\nBo\n@": both, "Ada Ray:\n\n@\n\nBo:\n\n  @\n": both, "@\nAda Ray\n\n@\nBo": both,
		"Ada Ray\nHere is my link: @\nThanks\n\nBo\nHello,\n@\nKind regards": both,
		"My Best @\nHi Link @":                        "My Best L|Hi Link L",
		"Ada Ray\n@ thanks!\nBo\n@":                   both,
		"Name: Ada Ray\nLink: @\n\nName: Bo\nLink: @": both, "> Ada Ray\n> @\n> Bo @": both,
		"1. Ada Ray @\n2) Bo @":  both,
		"1\tAda Ray\t@\n12,Bo,@": both, "- Ada Ray: @\n• Bo: <@>": both, "1. @ Ada Ray\n2. @ Bo": both,
		"1. Ada Ray\n@\n2. Bo\n@": both, "20310042 Ada Ray @\n20310043 @ Bo": both,
		"10:32 Ada Ray @\n[9:05:11 PM] Bo: @":                           both,
		"2031-05-05 10:32\tAda Ray\t@\n5/5/31, 10:32\u202fAM - Bo: @":   both,
		"Ada Ray\t2031-05-05T10:32:00Z\t@\nBo (10:32) @":                both,
		"Ada Ray  10:32 AM\n@\nBo — Today at 9:15\n@":                   both,
		"Ada Ray\n10:32\n@\n10:33\nBo\n@":                               both,
		"10:32:11 From Ada Ray to Everyone: @\nBo: here is mine @":      both,
		"5 May 2031, 10:32 Ada Ray @\nMon, May 5, 2031 10:32 AM\tBo\t@": both,
		"Name\tLink\nAda Ray\t@\nBo\t@":                                 both,
		"Student name, Result link\nAda Ray, @\nBo @":                   both, "Name\nAda Ray\n@\nBo\n@": both,
		"Class 3B\n\nNom;Lien\nAda Ray;@\nNom;Lien\nBo;@":         both,
		"| Name | Link |\n|---|---|\n| Ada Ray | @ |\n| Bo | @ |": both,
		"Timestamp,Email,First name,Last name,Answer\n" +
			"5/5/31 10:32,a@b.example,Ada,Ray,@\n5/5/31 10:33,c@d.example,Bo,,\"@\"": both,
		"Answer,Name\n\"Hi,\n\n@\nthanks\",Ada Ray\n@,Bo":       both,
		"Name,Link\nAda \"Ray,@\nBo\",@":                        `Ada "Ray L|Bo" L`,
		"12.Ada Ray @\n10.32 Bo @":                              both,
		"9am Ada Ray @\n#2 Bo @":                                both,
		"@\nAda Ray\n@ Bo":                                      both,
		"Student no,Student,Name,Link\n1,a,Ada Ray,@\n2,b,Bo,@": both,
		`<p>Ada Ray <a href="@">my work</a></p><p>Bo<br><a href="@">https://…</a></p>`: both,
		"Ada Ray '@'\nBo “@”.": both, "Ada Ray `@`\nBo: (@)!": both,
		"Ada Ray @ @\nBo @,@": "Ada Ray L L|Bo L L", "Ada Ray @ and @\nBo @@": "Ada Ray L L|Bo L L",
		"Di was ill\nAda Ray @\nCy\n\nBo\n@": "Di was ill|Ada Ray L|Cy|Bo L",
		"Di was ill\n@ Ada Ray\n@ Bo":        "Di was ill|" + both,
		"Student 1\n@\nStudent 2\n@":         "Student 1 L|Student 2 L",
		"Ada Link\n@\nNo link\nBo @":         "Ada Link L|No link|Bo L",
		"20310042\n@\n20310043 @":            "20310042 L|20310043 L",
		"17 @\n18 @":                         "17 L|18 L", "@\n@": " L| L", "May Li @\n2 May @": "May Li L|May L",
		"Ann;=1+1;x @\n=1+1\n@": "Ann;=1+1;x L|=1+1 L", "Ada Ray\u200b @\nBo\u200e @": both,
	} {
		for _, link := range []string{typed, sent, handIn} {
			text := strings.ReplaceAll(strings.NewReplacer("a@b", "a\x00b", "c@d", "c\x00d").Replace(form), "@", link)
			if got := describe(readText(t, strings.ReplaceAll(text, "\x00", "@")), link); got != want {
				t.Errorf("%q gives %q, want %q", form, got, want)
			}
		}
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
				expectWhenWrapped(t, name+" "+arrived+"\nBo "+arrived+"\nCy", link, name+" L|Bo L|Cy")
				expectWhenWrapped(t, name+"\n"+arrived+"\nBo\n"+arrived+"\nCy", link, name+" L|Bo L|Cy")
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
		if got := describe(readText(t, text), link); got != "Ada L|Bo" {
			t.Errorf("%s\ngives %s", text, got)
		}
	}
}

func TestCutLinkDoesNotSwallowTheNextName(t *testing.T) {
	for _, link := range []string{typed, sent, handIn} {
		for length := len(coursetest.Site) + len("handin=1"); length < len(link); length++ {
			for _, next := range []string{"Bo\n", "Bo ", "2. Bo "} {
				class := readText(t, "Ada "+link[:length]+"\n"+next+link)
				last := class.Students[len(class.Students)-1]
				if len(class.Students) != 2 || last.Name != "Bo" || !slices.Equal(last.Links, []string{link}) {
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

func FuzzReadText(f *testing.F) {
	f.Add("Name,Link\n1. Ada " + wrap(sent, 76, "\n") + "\n" + scanned(handIn) + " Bo")
	f.Add(coursetest.Worksheet("10.00", coursetest.Student{Name: "Ada", Text: coursetest.Anchor(typed)}))
	f.Add(germanSheet)
	f.Fuzz(func(t *testing.T, text string) {
		submissions.OneLink(text)
		class, err := submissions.ReadText(text, engine.Unpaced)
		w := class.Worksheet
		noGrade := func(int) string { return "" }
		if err == nil && w != nil && w.Encoding == submissions.UTF8 && w.Filled(noGrade) != text {
			t.Error("a worksheet with no new grade has changed")
		}
	})
}
