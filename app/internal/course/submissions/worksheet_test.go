package submissions_test

import (
	"html"
	"strings"
	"testing"
	"unicode/utf16"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/submissions"
	"robotworld/engine"
)

// germanSheet is as Excel saves it there. It has further columns, and GRADE where Ana's grade belongs.
const germanSheet = "ID;Vollständiger Name;Matrikelnummer;Abteilung;Status;Gruppe;Bewertung;Bestwertung;" +
	"Bewertung kann geändert werden;" +
	"Zuletzt geändert (Abgabe);Texteingabe online;Zuletzt geändert (Bewertung);Feedback als Kommentar\r\n" +
	"Teilnehmer/in7;Ana Núñez;;10;Abgegeben;A;GRADE;15,00;Ja;Montag, 5. Mai 2031, 10:32;" +
	"\"<p>Hallo;\n\"\"" + typed + "\"\"</p>\";-;\r\n" +
	";;;;;;;;;;;;\r\n" +
	"Teilnehmer/in8;\"Ray; Bo\";;10;Keine Abgabe;A;3,50;15,00;Ja;-;;-;Siehe " + sent + "\r\n"

func inWindows1252(text string) string {
	var data []byte
	for _, r := range text {
		data = append(data, byte(r))
	}
	return string(data)
}

func inUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestWorksheetGoesBackWithOnlyItsGradesChanged(t *testing.T) {
	withTabs := func(text string) string {
		return strings.NewReplacer("Hallo;", "Hallo;", "Ray;", "Ray;", "&amp;", "&amp;", ";", "\t").Replace(text)
	}
	for name, save := range map[string]func(string) string{
		"as it is":     func(text string) string { return text },
		"with a mark":  func(text string) string { return "\ufeff" + text },
		"with a title": func(text string) string { return "sep=;\r\nKurs 3B;;\r\n\r\n" + text },
		"with no end":  func(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\r")) },
		"Windows-1252": inWindows1252,
		"UTF-16":       func(text string) string { return inUTF16(withTabs(text)) },
	} {
		class := readText(t, save(strings.Replace(germanSheet, "GRADE", "", 1)))
		if got := describe(class, typed); got != "Ana Núñez L|Ray; Bo" || class.Worksheet == nil {
			t.Fatalf("%s: got %s", name, got)
		}
		w := class.Worksheet
		if w.Maximum != 15 || !w.DecimalComma || class.Students[0].Number != "7" || !class.Students[1].Empty {
			t.Errorf("%s: got %+v", name, class)
		}
		got := w.Filled(func(i int) string { return []string{"7,5", ""}[i] })
		if got != save(strings.Replace(germanSheet, "GRADE", "7,5", 1)) {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestCommasInAStudentsRowDoNotHideAnotherSeparator(t *testing.T) {
	const sheet = "a;b;c;d;e;f;g;h;i\n" +
		"P1;Al;ok;;20,00;Ja;Montag, 5. Mai 2031, 10:32;Hallo, leider, kein Link;Montag, 5. Mai 2031, 11:00\n" +
		"P2;Bo;ok;;20,00;Ja;-;LINK;-"
	for _, separator := range []string{";", "\t"} {
		class := readText(t, strings.NewReplacer(";", separator, "LINK", typed).Replace(sheet))
		if describe(class, typed) != "Al|Bo L" || class.Worksheet == nil || class.Worksheet.Separator != separator[0] {
			t.Errorf("with %q: got %+v", separator, class)
		}
	}
}

func TestColumnsAreFoundInAnyLanguageAndLayout(t *testing.T) {
	for sheet, want := range map[string]string{
		"a,b,c,d,e,f,g,h,i,j\n参加者1,李,l@x.example,済,GRADE,100.00,Yes,-,LINK,-":                       "李 L",
		"a,b,c,d,e,f,g,h\nUczestnik 1,ok,GRADE,\"100,00\",Tak,-,LINK,-":                             "Uczestnik 1 L",
		"a,b,c,d,e,f,g,h,i,j\nP1,Al,ok,GRADE,100,Oui,Oui,-,LINK,-\nP2,Bo,ok,100,100,Oui,Oui,-,hi,-": "Al L|Bo",
		"Online text,Grade,Maximum grade,Full name,Identifier\nLINK,GRADE,100,Al,Participant 1":     "Al L",
	} {
		sheet = strings.Replace(sheet, "LINK", typed, 1)
		class := readText(t, strings.Replace(sheet, "GRADE", "100", 1))
		if got := describe(class, typed); got != want || class.Worksheet == nil || class.Worksheet.Maximum != 100 {
			t.Fatalf("%s gives %s", sheet, got)
		}
		got := class.Worksheet.Filled(func(i int) string { return []string{"0,5", ""}[i] })
		if got != strings.Replace(sheet, "GRADE", `"0,5"`, 1) {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestChangedWorksheetInAnotherLanguageIsNotMisreadSilently(t *testing.T) {
	const sheet = "a,b,c,d,e,f,g,h\nP1,Al,ok,,MAX,Ja,-,-\nP2,Bo,ok,,2.0E+01,Ja,-,-\nP3,Cy,ok,,2.0E+01,Ja,-,-"
	class := readText(t, strings.Replace(sheet, "MAX", "20", 1))
	if class.Worksheet == nil || class.Worksheet.Maximum != 20 {
		t.Errorf("got %+v", class)
	}
	for _, wrong := range []string{"", "NaN", "#DIV/0!", "21"} {
		_, err := submissions.ReadText(strings.Replace(sheet, "MAX", wrong, 1), engine.Unpaced)
		if err == nil || !strings.Contains(err.Error(), "“P1”") {
			t.Errorf("%q gives %v", wrong, err)
		}
	}
	const reversed = "j,i,h,g,f,e,d,c,b,a\n-,,-,Ja,20,,ok,x,Al,P1"
	for _, changed := range []string{strings.ReplaceAll(sheet, "2.0E+01", "x"), reversed} {
		if class := readText(t, changed); !strings.Contains(strings.Join(class.Notes, ""), "read as a plain list") {
			t.Errorf("got %+v", class)
		}
	}
}

func TestScaleOfWordsHasNoMaximum(t *testing.T) {
	class := readText(t, "a,b,c,d,e,f,g,h,i\nP1,Al,ok,,\"Nein\nJa\",Ja,-,"+typed+",-")
	if describe(class, typed) != "Al L" || class.Worksheet.Maximum != 0 {
		t.Errorf("got %+v", class)
	}
}

func TestBrokenWorksheetIsRefused(t *testing.T) {
	whole := coursetest.Worksheet("10.00", coursetest.Student{Name: "Al"}, coursetest.Student{Name: "Bo"})
	for sheet, want := range map[string]string{
		coursetest.Worksheet("10.00"):                   "no students",
		whole[:strings.LastIndex(whole, "Submitted")]:   "“Participant 2” is cut short",
		strings.Replace(whole, "10.00", "05. Okt.", 1):  "“Participant 1” has the maximum grade “05. Okt.”",
		strings.Replace(whole, "Yes,", "Yes,\"open", 1): "more cells",
		strings.Split(whole, "May")[0]:                  "ends inside a cell of row 2",
	} {
		if _, err := submissions.ReadText(sheet, engine.Unpaced); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %q", sheet, err, want)
		}
	}
}

func TestLinkIsFoundInAnEditorsHTML(t *testing.T) {
	for _, link := range []string{sent, handIn} {
		escaped := html.EscapeString(link)
		for _, text := range []string{
			link, "<" + link + ">", "<p>Hi,</p><p>" + escaped + "</p><p>Ana</p>", "<p>" + escaped + "<br>Ana</p>",
			"<p>" + escaped + "&nbsp;thanks</p>",
			html.EscapeString(escaped), coursetest.Anchor(escaped), coursetest.Anchor(scanned(link)),
			`<a class="x" href="` + escaped + `">` + escaped[:50] + "…</a>", "<A HREF='" + escaped + "'>my work</A>",
			`<a href="` + html.EscapeString(link[:60]) + `">` + html.EscapeString(link[:60]) + "</a>" +
				html.EscapeString(link[60:]),
			broken(link, 30, "<wbr>"), broken(link, 30, "<br />\n"), broken(link, 76, "</p>\n<p>"),
			broken(link, 50, `</span><span lang="en">`),
		} {
			class := readText(t, coursetest.Worksheet("10", coursetest.Student{Name: "Ana", Text: text}))
			if got := describe(class, link); !strings.Contains(got+" ", " L ") {
				t.Errorf("%s\ngives %s", text, got)
			}
		}
	}
}

// broken returns a link as HTML, with a tag after each few characters.
func broken(link string, width int, tag string) string {
	return strings.ReplaceAll(html.EscapeString(wrap(link, width, "\n")), "\n", tag)
}
