package submissions_test

import (
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/submissions"
	"robotworld/engine"
	"robotworld/engine/enginetest"
)

// chosen takes each file's name and then its content.
func chosen(files ...string) (all []submissions.File) {
	for pair := range slices.Chunk(files, 2) {
		all = append(all, submissions.File{Name: pair[0], Data: pair[1]})
	}
	return all
}

func readFiles(files ...string) (submissions.Class, error) {
	return submissions.ReadFiles(chosen(files...), engine.Unpaced)
}

func expectClass(t *testing.T, source submissions.Source, want string, files ...string) submissions.Class {
	t.Helper()
	class, err := readFiles(files...)
	if got := facts(class, sent); err != nil || got != want || class.Source != source {
		t.Fatalf("got %q from source %d (%v), want %q", got, class.Source, err, want)
	}
	return class
}

var page = coursetest.Anchor(sent)

func handInOf(student string) string { return coursetest.HandIn(coursetest.FiveTasks, student, 1) }

func TestMoodlesZip(t *testing.T) {
	const want = "Ana #2 L|Ana #31 L|Bo #4 L|Zoë #5 L|Cy #6 unread=screen.png|Di #7"
	expectClass(t, submissions.MoodleZip, want, "all.zip", coursetest.Zip(
		"Week 3/", "",
		"Week 3/Ana_2_assignsubmission_onlinetext/onlinetext.html", page,
		"Week 3/Ana_2_assignsubmission_file/notes/Bo_4_assignsubmission_file_link.txt", sent,
		"Week 3/Ana_31_assignsubmission_onlinetext_/onlinetext.html", page,
		"Week 3/Bo_4_assignsubmission_file_my_game.txt", inUTF16("My game:\r\n"+sent),
		"Week 3\\Zoe\u0308_5_assignsubmission_onlinetext\\onlinetext.html", page,
		"Week 3/Cy_6_assignsubmission_file/screen.png", "\x89PNG",
		"Week 3/Di_7_assignsubmission_onlinetext/onlinetext.html", "<p>I was ill</p>"))
}

func TestZipFillsTheWorksheetByNumberAndName(t *testing.T) {
	students := []coursetest.Student{{Name: "Al O'Neil"}, {Name: "Bo"}, {Name: "Bo"}, {Name: "Zoë"}}
	sheet := coursetest.Worksheet("10", students...)
	archive := coursetest.Zip(
		"Bo_3_assignsubmission_file/a.txt", sent,
		"Red-Al ONeil_1_assignsubmission_file/a.txt", sent,
		"Cy_2_assignsubmission_file/a.txt", sent,
		"Zo\x89_4_assignsubmission_file/a.txt", sent)
	const want = "Al O'Neil #1 L|Bo #2 needs-zip|Bo #3 L|Zoë #4 L|Cy unlisted L"
	expectClass(t, submissions.MoodleWorksheet, want, "all.zip", archive, "Grades.csv", sheet)
	both := coursetest.Zip("all.zip", archive, "Grades.csv", sheet)
	expectClass(t, submissions.MoodleWorksheet, want, "both.zip", both)

	const byNameAlone = "Al O'Neil #1 needs-zip|Al O'Neil unlisted L"
	sheet = coursetest.Worksheet("10", students[0])
	expectClass(t, submissions.MoodleWorksheet, byNameAlone, "Al O'Neil.txt", sent, "Grades.csv", sheet)
}

func TestTeamsFolderNeverGoesToTheStudentWithItsNumber(t *testing.T) {
	const sheet = "a,b,c,d,e,f,g,h,i\nP1,Al,ok - ,Blau,,10,Ja,-,-\nP2,Bo,ok - ,Rot/1,,10,Ja,10:32,-"
	archive := coursetest.Zip("Rot1_1_assignsubmission_file/a.txt", sent)
	expectClass(t, submissions.MoodleWorksheet, "Al #1 empty|Bo #2 team=Rot/1 L", "a.zip", archive, "a.csv", sheet)
}

func TestCanvassZipAndItsLooseFiles(t *testing.T) {
	files := []string{
		"nunezana_42_text.html", "<title>Week 3: Robots: Ana N&#250;&ntilde;ez</title>" + page,
		"van_raybo_LATE_43_link.html", `<meta http-equiv="Refresh" content="0; url=` + html.EscapeString(sent) + `">`,
		"licy_late_44_9001_my_2_text.html", page,
		"licy_late_44_9002_essay.pdf", "%PDF-1.7",
		"team_1_4101_9003_link.html", "<title>My: page</title>" + page,
		"team_2_LATE_4102_9004_2031_05_link.txt", sent,
	}
	const want = "nunezana #42 L|van_raybo #43 late L|licy #44 late L unread=essay.pdf|" +
		"team_1 #4101 L|team_2 #4102 late L"
	for _, files := range [][]string{files, {"submissions.zip", coursetest.Zip(files...)}} {
		class := expectClass(t, submissions.CanvasZip, want, files...)
		if class.Students[0].Detail != "Ana Núñez" || class.Title != "Week 3: Robots" {
			t.Errorf("got %q for %q", class.Students[0].Detail, class.Title)
		}
	}
	expectClass(t, submissions.CanvasZip, "anon_Xy3 late L blind", "LATE_anon_Xy3_text.html", page)
}

func TestBlackboardKeepsUsersApartWhoseNamesEndAlike(t *testing.T) {
	const time = "_attempt_2031-05-05-10-32-11"
	expectClass(t, submissions.BlackboardZip, "Ada Ray #ada_ray L|Bo Ray #bo_ray unread=my_shot.png",
		"Week_3_ada_ray"+time+"_link.txt", sent,
		"Week_3_ada_ray"+time+".txt", "Name: Ada Ray (ada_ray)\r\n",
		"Week_3_bo_ray"+time+".txt", "Name: Bo Ray (bo_ray)\r\n",
		"Week_3_bo_ray"+time+"_my_shot.png", "")
}

func TestBrightspacesCommentsGoOnlyToWhoTheySurelyBelong(t *testing.T) {
	var index strings.Builder
	for _, name := range []string{"Ray, Ada", "Li, Bo", "Li, Bo", "Marsh, Di"} {
		fmt.Fprintf(&index, "<tr><td colspan=2><b>%s</b></td></tr><tr><td>Comments:<br>%s</td></tr>", name, page)
	}
	const want = "Ada Ray #1 L|Bo Li #2|Bo Li #3|Li, Bo L|Li, Bo L|Marsh, Di L"
	expectClass(t, submissions.BrightspaceZip, want, "all.zip", coursetest.Zip(
		"1-77 - Ada Ray - May 5, 2031 1032 AM/a.txt", "",
		"2-77 - Bo Li - 05 May 2031 10-32 - a - b.txt", "",
		"3-77 - Bo Li - May 5, 2031 1032 AM/a.txt", "",
		"index.html", index.String()))
}

func TestFilesThatNoPlatformHasNamed(t *testing.T) {
	ada := handInOf("ada")
	bo := handInOf("bo")
	expectClass(t, submissions.List, "Ana L|Bo L", "links_2031_05_05.txt", "Ana "+sent+"\nBo "+sent)
	expectClass(t, submissions.LooseFiles, "Ana L|Cy unread=Cy.pdf", "Ana.html", page, "Cy.pdf", "")
	expectClass(t, submissions.LooseFiles, "Ada ada|3A bo|Cy L", "3A.txt", "Ada "+ada+"\n"+bo, "Cy.txt", sent)
	expectClass(t, submissions.LooseFiles, "a_31_05_x ada|b_31_05_x bo", "a_31_05_x.txt", ada, "b_31_05_x.txt", bo)
	expectClass(t, submissions.Folders, "Ada ada unread=a.png|Bo bo",
		"Ada.zip", coursetest.Zip("a.txt", ada, "a.png", ""), "Bo.zip", coursetest.Zip("b.txt", bo))
}

// However a class is sorted into folders, files and archives, each link is found, and no row mixes students.
func TestNoRowHoldsTwoStudentsWork(t *testing.T) {
	links := map[string]string{"ada": handInOf("ada"), "bo": handInOf("bo"), "cy": handInOf("cy")}
	enginetest.FixSeed(t)
	rapid.Check(t, func(t *rapid.T) {
		var files, want []string
		for i := range rapid.IntRange(1, 6).Draw(t, "files") {
			folders := rapid.SliceOfN(rapid.SampledFrom([]string{"Work/", "3B/", "Ada/"}), 0, 3).Draw(t, "folders")
			var inFile []string
			for _, id := range rapid.SliceOfN(rapid.SampledFrom([]string{"ada", "bo", "cy"}), 1, 2).Draw(t, "in it") {
				inFile = append(inFile, links[id])
			}
			want = append(want, inFile...)
			text := strings.Join(inFile, "\n")
			name := fmt.Sprint(strings.Join(folders, ""), i)
			if rapid.Bool().Draw(t, "zipped") {
				files = append(files, name+".zip", coursetest.Zip("link.txt", text))
			} else {
				files = append(files, name+".txt", text)
			}
		}
		class, err := readFiles("class.zip", coursetest.Zip(files...))
		for _, s := range class.Students {
			if len(s.Links) != 1 {
				t.Fatalf("got %s", facts(class, ""))
			}
			want = slices.DeleteFunc(want, func(link string) bool { return link == s.Links[0] })
		}
		if err != nil || len(want) > 0 {
			t.Fatalf("got %s (%v)", facts(class, ""), err)
		}
	})
}

func TestLinksInsideDocuments(t *testing.T) {
	address, fragment, _ := strings.Cut(sent, "#")
	escaped := html.EscapeString(sent)
	field := `HYPERLINK "` + address + `" \l "` + fragment + `" \t "_blank"`
	run := func(tag, text string) string {
		return "<w:r>\n<w:" + tag + ">" + html.EscapeString(text) + "</w:" + tag + ">\n</w:r>"
	}
	docx := func(paragraph string) string {
		return coursetest.Zip(
			"word/document.xml", "<w:body><w:p>"+paragraph+"</w:p><w:p>"+run("t", "Thanks")+"</w:p></w:body>",
			"word/_rels/document.xml.rels", relationship("r1", address))
	}
	odt := func(paragraph string) string {
		return coursetest.Zip("mimetype", "", "content.xml", "<text:p>"+paragraph+"</text:p><text:p>Thanks</text:p>")
	}
	for name, data := range map[string]string{
		"runs.docx":   docx(run("t", sent[:40]) + run("delText", "x") + run("t", sent[40:])),
		"anchor.docx": docx(`<w:hyperlink r:id="r1" w:anchor="` + html.EscapeString(fragment) + `">mine</w:hyperlink>`),
		"field.docx":  docx(run("instrText", field[:30]) + run("instrText", field[30:]) + run("t", "mine")),
		"simple.docx": docx(`<w:fldSimple w:instr="` + html.EscapeString(field) + `">mine</w:fldSimple>`),
		"words.odt":   odt(`<text:a xlink:href="` + escaped + `">mine</text:a>`),
		"spans.odt":   odt(broken(sent, 30, "<text:span/>") + "<text:s/>mine"),
		"runs.rtf":    `{\rtf1{\*\xmlns http://x.example}\f0 Zo\'eb ` + wrap(sent, 30, "}\r\n{\\b0 ") + `\par Thanks}`,
		"field.rtf":   `{\rtf1{\field{\*\fldinst{` + strings.ReplaceAll(field, `\`, `\\`) + `}}{\fldrslt mine}}}`,
		"link.url":    "[InternetShortcut]\r\nURL=" + sent + "\r\nIconIndex=0\r\n",
		"link.webloc": `<!DOCTYPE plist PUBLIC "http://x.example"><key>URL</key><string>` + escaped + "</string>",
		"own.zip":     coursetest.Zip("a/inner.zip", coursetest.Zip("b.docx", docx(run("t", sent)))),
	} {
		t.Run(name, func(t *testing.T) {
			expectClass(t, submissions.MoodleZip, "Al #1 L", "all.zip", alsFile(name, data))
			expectClass(t, submissions.CanvasZip, "al #4101 L", "al_4101_9001_"+name, data)
		})
	}
}

func alsFile(name, data string) string {
	return coursetest.Zip("Al_1_assignsubmission_file/"+name, data)
}

func TestReadingCanBeCalledOffAtAnyStep(t *testing.T) {
	sheet := coursetest.Worksheet("10", coursetest.Student{Name: "Al"})
	files := chosen("a.zip", alsFile("own.zip", coursetest.Zip("a.txt", sent)), "a.csv", sheet)
	for steps := 0; ; steps++ {
		left := steps
		_, err := submissions.ReadFiles(files, func(_, _ int) error {
			if left--; left < 0 {
				return errors.ErrUnsupported
			}
			return nil
		})
		if left >= 0 {
			return
		}
		if !errors.Is(err, errors.ErrUnsupported) {
			t.Fatalf("called off after %d steps, it gives %v", steps, err)
		}
	}
}

func FuzzReadFiles(f *testing.F) {
	f.Add("a.zip", coursetest.MoodleZip(coursetest.Student{Name: "Al", Text: page}), false)
	f.Add("al_LATE_1_text.html", "<title>a: b</title>"+page, true)
	f.Add("a.txt", "1. Ada "+wrap(sent, 76, "\n")+"\n"+scanned(handIn)+" Bo", false)
	f.Add("a.csv", germanSheet, false)
	f.Add("a.csv", coursetest.Worksheet("10", coursetest.Student{Name: "Al", Text: page}), true)
	f.Add("a.rtf", `{\rtf1{\*\a b}\'eb `+sent+`\par}`, true)
	f.Add("word/document.xml", `<w:body><w:p><w:hyperlink w:anchor="seed=1">`+typed, true)
	f.Add("xl/worksheets/s.xml", "<row>"+inlineCell("B1", sent)+`<c s="1"><v>1</v></c><hyperlink ref="A1"/>`, true)
	f.Fuzz(func(t *testing.T, name, data string, zipped bool) {
		submissions.OneLink(data)
		switch {
		case strings.HasPrefix(name, "xl/"):
			name, data = "a.xlsx", xlsx(data, "")
		case zipped && len(name) < 200 && !strings.HasSuffix(name, "/"):
			name, data = "a.zip", coursetest.Zip(name, data)
		}
		class, err := readFiles(name, data)
		if err == nil && len(class.Students) == 0 {
			t.Error("there is neither a student nor a reason")
		}
		for _, s := range class.Students {
			if s.Row > 0 {
				class.Table.Set(s.Row, 0, "")
			}
		}
	})
}
