package submissions_test

import (
	"fmt"
	"html"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/submissions"
)

func TestTableHasARowForEachRow(t *testing.T) {
	for table, want := range map[string]string{
		"Forename,Surname,Link\nAda,Ray,@\nAda,Moss,@":        "Ada · Ray L|Ada · Moss L",
		"Student ID;Name;Link\n1;Ada;@\n2;Ada;@\n3;Cy;\n;;":   "1 · Ada L|2 · Ada L|3 · Cy",
		"Puzzle name\tName\tLink\nHeap\tAda\t@\nHeap\tBo\t@":  "Heap · Ada L|Heap · Bo L",
		"Name,Your link from https://school.example/\nAda,@":  "Ada L",
		"Class 3B,\n\nName,Link\nAda,@\nName,Link\nBo,@":      "Ada L|Bo L",
		"Answer,Name\n\"Hi,\n\n@\nthanks\",Ada\n@,Bo \"Ace\"": `Hi thanks · Ada L|Bo "Ace" L`,
	} {
		table = strings.ReplaceAll(table, "@", handIn)
		if class := readText(t, table); facts(class, handIn) != want || class.Source != submissions.PlainTable {
			t.Errorf("pasted, %q gives %s", table, facts(class, handIn))
		}
		expectClass(t, submissions.PlainTable, strings.ReplaceAll(want, " L", " ana17"), "form.csv", table)
	}
}

func TestTableWithNoHeadingsLosesNoRow(t *testing.T) {
	class := expectClass(t, submissions.PlainTable, "Ada L|Bo L", "links.csv", "Ada,"+sent+"\nBo,"+sent+",")
	class.Table.AddColumn("Grade")
	expectCells(t, class.Table.Rows, [][]string{{"Ada", sent, "", ""}, {"Bo", sent, "", ""}})
}

// xlsx returns a workbook whose first sheet is empty.
func xlsx(rows, hyperlinks string) string {
	address, _, _ := strings.Cut(sent, "#")
	sheets := relationship("a", "worksheets/sheet1.xml") + relationship("b", "/xl/worksheets/s.xml")
	const inRuns = `<si><r><t>Ad</t></r><r><t>a</t></r><rPh><t>x</t></rPh></si>`
	const styles = `<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs>`
	return coursetest.Zip(
		"xl/workbook.xml", `<workbook><sheets><sheet r:id="a"/><sheet r:id="b"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels", sheets,
		"xl/sharedStrings.xml", `<sst><si><t>Name</t></si><si/>`+inRuns+
			`<si><t>`+html.EscapeString(sent)+`</t></si></sst>`,
		"xl/styles.xml", `<numFmt numFmtId="164" formatCode="m/d/yy"/>`+styles,
		"xl/worksheets/_rels/s.xml.rels", relationship("r1", address),
		"xl/worksheets/s.xml", "<worksheet><sheetData>"+rows+"</sheetData>"+hyperlinks+"</worksheet>")
}

func relationship(id, target string) string {
	return fmt.Sprintf(`<Relationship Id="%s" Target="%s"/>`, id, html.EscapeString(target))
}

func inlineCell(name, text string) string {
	return `<c r="` + name + `" t="inlineStr"><is><t>` + html.EscapeString(text) + `</t></is></c>`
}

func TestSpreadsheetIsATable(t *testing.T) {
	_, fragment, _ := strings.Cut(html.EscapeString(sent), "#")
	rows := `<row r="1"><c t="s"><v>0</v></c>` + inlineCell("B1", "Time") + inlineCell("C1", "Link") + `</row>` +
		`<row r="2"><c t="s"><v>2</v></c><c s="1"><v>47973.4375</v></c><c t="s"><v>3</v></c></row>` +
		`<row r="4">` + inlineCell("A4", "=Bo") + inlineCell("C4", "mine") + `</row>` +
		`<row r="5"><c r="A5"><v>17</v></c><c r="B5"/>` +
		`<c r="C5" t="str"><f>HYPERLINK("` + html.EscapeString(sent) + `","here")</f><v>here</v></c></row>`
	file := xlsx(rows, `<hyperlink ref="C4" r:id="r1" location="`+fragment+`"/>`)
	class := expectClass(t, submissions.PlainTable, "Ada L|'=Bo · mine L|17 · here L", "Form.xlsx", file)
	expectCells(t, class.Table.Rows, [][]string{
		{"Name", "Time", "Link"}, {"Ada", "2031-05-05 10:30:00", sent}, {"'=Bo", "", "mine"}, {"17", "", "here"},
	})
	if class.Table.Name != "Form.csv" {
		t.Errorf("it goes back as %s", class.Table.Name)
	}
}
