package submissions_test

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/submissions"
)

// zipWith packs files as they are, under a header that may lie.
func zipWith(header zip.FileHeader, copies int) string {
	const data = "hi"
	var file strings.Builder
	writer := zip.NewWriter(&file)
	header.Name = "Al_1_assignsubmission_file/" + header.Name
	header.CompressedSize64 = uint64(len(data))
	for range copies {
		own := header
		raw, _ := writer.CreateRaw(&own)
		_, _ = raw.Write([]byte(data))
	}
	_ = writer.Close()
	return file.String()
}

func TestFileThatCannotBeReadIsToldInItsRow(t *testing.T) {
	tooLong := strings.Repeat(" ", submissions.MaxStudentBytes+1)
	deep := coursetest.Zip("b.zip", coursetest.Zip("c.zip", coursetest.Zip("d.txt", sent)))
	for _, c := range []struct{ archive, want string }{
		{alsFile("a.txt", tooLong), "limit of 2 MiB"},
		{alsFile("a.zip", coursetest.Zip("b.txt", tooLong)), "a.zip/b.txt it is larger than the limit of 2 MiB"},
		{alsFile("a.docx", coursetest.Zip("word/document.xml", tooLong)), "limit of 2 MiB"},
		{alsFile("a.zip", deep), "limit of 3 archives"},
		{alsFile("a.zip", deep[:50]), "cut short"},
		{alsFile("a.doc", "\xd0\xcf\x11\xe0\x00"), "not text"},
		{alsFile("a.pptx", coursetest.Zip("[Content_Types].xml", "")), "not text"},
		{zipWith(zip.FileHeader{Name: "a.docx", UncompressedSize64: 17 << 20}, 1), "limit of 16 MiB"},
		{zipWith(zip.FileHeader{Name: "a", UncompressedSize64: 1}, 1), "damaged"},
		{zipWith(zip.FileHeader{Name: "a", UncompressedSize64: 2, CRC32: 1}, 1), "damaged"},
		{zipWith(zip.FileHeader{Name: "a", UncompressedSize64: 2, Flags: 1}, 1), "password"},
		{zipWith(zip.FileHeader{Name: "a", UncompressedSize64: 2, Method: 14}, 1), "unusual way"},
	} {
		class, err := readFiles("all.zip", c.archive)
		if err != nil || !strings.Contains(fmt.Sprint(class.Students[0].Unread), c.want) {
			t.Errorf("got %+v (%v), want %q", class.Students, err, c.want)
		}
	}
}

func TestWrongFilesAreRefusedWithTheirCause(t *testing.T) {
	bomb := zipWith(zip.FileHeader{Name: "a", UncompressedSize64: 5 << 30}, 1)
	crowded := zipWith(zip.FileHeader{Name: "a"}, submissions.MaxFiles/2)
	good := coursetest.MoodleZip(coursetest.Student{Name: "Al", Text: page})
	sheet := coursetest.Worksheet("10", coursetest.Student{Name: "Bo"})
	wide := strings.Repeat("<row>"+inlineCell("XFD1", "x")+"</row>", 200)
	for _, c := range []struct {
		want  string
		files []string
	}{
		{"limit of 128 MiB", []string{"a.zip", bomb}},
		{"limit of 128 MiB", []string{"a.zip", alsFile("own.zip", bomb)}},
		{"limit of 20,000", []string{"a.zip", coursetest.Zip("b.zip", crowded, "c.zip", crowded)}},
		{"limit of 2,000,000", []string{"a.xlsx", xlsx(wide, "")}},
		{"limit of 2,000,000", []string{"a.csv", strings.Repeat(",", 20_000) + strings.Repeat("\na,b", 200)}},
		{"cut short or damaged", []string{"a.zip", good[:len(good)-30]}},
		{"never closed", []string{"a.csv", "Name,Link\nAda,\"" + sent + "\nBo," + sent}},
		{"not text", []string{"Grades.xls", "\xd0\xcf\x11\xe0\x00\x00"}},
		{"no link in what you chose", []string{"map.txt", "@..\n..R"}},
		{"no link in what you chose", []string{"empty.zip", coursetest.Zip()}},
		{"second worksheet", []string{"a.csv", sheet, "b.csv", sheet}},
		{"not have the same students", []string{"a.csv", sheet, "a.zip", good}},
		{"two platforms", []string{"a.zip", good, "al_1_text.html", page}},
	} {
		if _, err := readFiles(c.files...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v, want %q", c.files[0], err, c.want)
		}
	}
}
