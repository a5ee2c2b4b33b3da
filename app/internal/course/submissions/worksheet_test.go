package submissions_test

import (
	"encoding/csv"
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/submissions"
	"robotworld/engine"
)

// germanSheet is as Excel saves it there, with further columns.
const germanSheet = "ID;Vollständiger Name;Matrikelnummer;Abteilung;Status;Gruppe;Bewertung;Bestwertung;" +
	"Bewertung kann geändert werden;" +
	"Zuletzt geändert (Abgabe);Texteingabe online;Zuletzt geändert (Bewertung);Feedback als Kommentar\r\n" +
	"Teilnehmer/in7;Ana Núñez;;10;Abgegeben - 2 Tage später - ;A;;15,00;Ja;Montag, 5. Mai 2031, 10:32;" +
	"\"<p>Hallo;\n\"\"" + typed + "\"\"</p>\";-;\r\n" +
	";;;;;;;;;;;;\r\n" +
	"Teilnehmer/in8;\"Ray; Bo\";;10;Keine Abgabe - Überfällig seit: 2 Tage - ;B;3,50;15,00;Nein;-;;" +
	"Montag, 5. Mai 2031, 11:00;Siehe " + sent + "\r\n"

func inUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func cellsOf(t *testing.T, text string, separator rune) [][]string {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff")))
	reader.Comma = separator
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func expectCells(t *testing.T, got, want [][]string) {
	t.Helper()
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("the cells are\n%q, want\n%q", got, want)
	}
}

func TestWorksheetGoesBackWithTheSameCells(t *testing.T) {
	for name, saved := range map[string]string{
		"as it is":     germanSheet,
		"with a mark":  "\ufeff" + germanSheet,
		"with a title": "sep=;\r\nKurs 3B;;\r\n\r\n" + germanSheet,
		"with no end":  strings.TrimSpace(strings.ReplaceAll(germanSheet, "\r\n", "\r")),
		"UTF-16":       inUTF16(germanSheet),
	} {
		class := readText(t, saved)
		const want = "Ana Núñez #7 late L|Ray; Bo #8 empty locked grade=3,50 feedback"
		if got := facts(class, typed); got != want || class.Worksheet == nil {
			t.Fatalf("%s: got %s", name, got)
		}
		if w := class.Worksheet; w.Maximum != 15 || !w.DecimalComma || w.FeedbackColumn != 12 {
			t.Errorf("%s: got %+v", name, w)
		}
		table := class.Table.Clone()
		table.Set(class.Students[0].Row, class.Worksheet.GradeColumn, "7,5")
		expectCells(t, cellsOf(t, table.CSV(), ';'), cellsOf(t, strings.Replace(germanSheet, "A;;", "A;7,5;", 1), ';'))
		expectCells(t, class.Table.Rows, cellsOf(t, germanSheet, ';'))
	}
}

func TestColumnsAreFoundInAnyLanguageAndLayout(t *testing.T) {
	for rows, want := range map[string]string{
		"参加者1,李,l@x.example,済,,100.00,Yes,TIME,LINK,-":                     "李 #1 L",
		"Uczestnik 1,ok,,\"100,00\",Tak,TIME,LINK,-":                       "Uczestnik 1 #1 L blind",
		"P1,Al,ok,,100,Vu,Oui,TIME,LINK,-\nP2,Bo,ok,9,100,Vu,Non,-,,-":     "Al #1 L|Bo #2 empty locked grade=9",
		"P1,Al,ok,,100,Ja,TIME,TIME,LINK\nP2,Bo,ok,,100,Ja,-,-,":           "Al #1 needs-zip feedback|Bo #2 empty",
		"P1,ok - ,A,,100,Ja,TIME,LINK,-\nP2,ok - ,A,,100,Ja,TIME,LINK,-":   "P1 #1 team=A L|P2 #2 team=A L blind",
		"P1,Al,ok - ,,100,Ja,TIME,LINK,-\nP2,Bo,ok - ,,100,Ja,TIME,LINK,-": "Al #1 L|Bo #2 L",
		"P1,Al,ok,7B,,100,Ja,TIME,LINK,-\nP2,Bo,ok,7B,,100,Ja,TIME,hi,-":   "Al #1 L|Bo #2 needs-zip",
	} {
		headings := strings.Repeat("h,", len(cellsOf(t, rows, ',')[0])-1) + "h\n"
		class := readText(t, headings+strings.NewReplacer("LINK", typed, "TIME", "5.5.2031 10:32").Replace(rows))
		if got := facts(class, typed); got != want || class.Worksheet == nil || class.Worksheet.Maximum != 100 {
			t.Errorf("%s\ngives %s", rows, got)
		}
	}
}

func TestScaleOfWordsHasNoMaximum(t *testing.T) {
	class := readText(t, "a,b,c,d,e,f,g,h,i\nP1,Al,ok,,\"Nein\nJa\",Ja,-,"+typed+",-")
	if describe(class, typed) != "Al L" || class.Worksheet.Maximum != 0 {
		t.Errorf("got %+v", class)
	}
}

func TestFormThatLooksLikeAWorksheetIsAPlainTable(t *testing.T) {
	class := readText(t, "ID,Name,Fun,Period,Class,Link,More\ns1,Al,2,3,B,"+typed+",\ns2,Bo,4,3,B,"+typed+",")
	if class.Source != submissions.PlainTable || !strings.Contains(fmt.Sprint(class.Notes), "read as a plain table") {
		t.Errorf("got %+v", class)
	}
}

func TestBrokenWorksheetIsRefused(t *testing.T) {
	students := []coursetest.Student{{Name: "Al"}, {Name: "Bo"}, {Name: "Cy"}}
	whole := coursetest.Worksheet("10.00", students...)
	for sheet, want := range map[string]string{
		coursetest.Worksheet("10.00"):                   "no students",
		whole[:strings.LastIndex(whole, "Submitted")]:   "“Participant 3” is cut short",
		strings.Replace(whole, "10.00", "05. Okt.", 1):  "“Participant 1” has the maximum grade “05. Okt.”",
		strings.Replace(whole, "-,\n", "-,,x\n", 1):     "more cells",
		strings.Replace(whole, "-,\n", "-,\"open\n", 1): "line 2 has a quote that is never closed",
		strings.Split(whole, "May")[0]:                  "line 2 has a quote that is never closed",
		strings.Replace(whole, "pant 2", "pant 1", 1):   "“Participant 1” is there twice",
		strings.Replace(whole[3:], "Al", "Zo\x81", 1):   "CSV UTF-8",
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

func TestExcelsPlainCSVIsReadAndGoesBackInItsEncoding(t *testing.T) {
	sheet := strings.Replace(coursetest.Worksheet("10.00", coursetest.Student{Name: "Al"})[3:], "Al", "Zo\xeb", 1)
	class, err := submissions.ReadText(sheet, engine.Unpaced)
	if err != nil || class.Students[0].Name != "Zoë" {
		t.Fatalf("it reads as %+v, %v", class.Students, err)
	}
	class.Table.Set(2, class.Worksheet.FeedbackColumn, "Très bien ✓")
	if got, want := class.Table.CSV(), strings.Replace(sheet, ",-,\n", ",-,Tr\xe8s bien &#10003;\n", 1); got != want {
		t.Errorf("it goes back as %q\nwant %q", got, want)
	}
}
