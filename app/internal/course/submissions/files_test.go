package submissions_test

import (
	"archive/zip"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"html"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/internal/pagetest"
	"robotworld/engine"
)

func inflate(pieces []submissions.Packed) (unpacked []string, err error) {
	for _, piece := range pieces {
		unpacked = append(unpacked, pagetest.Inflate(piece.Data, piece.Size))
	}
	return unpacked, nil
}

// readFiles takes each file's name and then its content.
func readFiles(files ...string) (submissions.Class, error) {
	var chosen []submissions.File
	for i := 0; i < len(files); i += 2 {
		chosen = append(chosen, submissions.File{Name: files[i], Data: files[i+1]})
	}
	return submissions.ReadFiles(chosen, inflate, engine.Unpaced)
}

func expectClass(t *testing.T, source submissions.Source, want string, files ...string) submissions.Class {
	t.Helper()
	class, err := readFiles(files...)
	if got := describe(class, sent); err != nil || got != want || class.Source != source {
		t.Fatalf("got %q from source %d (%v), want %q", got, class.Source, err, want)
	}
	return class
}

var page = coursetest.Anchor(sent)

func TestMoodlesZip(t *testing.T) {
	const want = "Ana Núñez L|Ana Núñez L|Bo L|Zoë Ø L|Cy|Di"
	class := expectClass(t, submissions.MoodleZip, want, "all.zip", coursetest.Zip(
		"Week 3/", "",
		"Week 3/Ana Núñez_2_assignsubmission_onlinetext/onlinetext.html", page,
		"Week 3/Ana Núñez_2_assignsubmission_file/notes/link.txt", sent,
		"__MACOSX/Week 3/Ana Núñez_2_assignsubmission_onlinetext/._onlinetext.html", "\x00\x05",
		"Week 3/.DS_Store", "\x00",
		"Week 3/Ana Núñez_31_assignsubmission_onlinetext_/onlinetext.html", page,
		"Week 3/Bo_4_assignsubmission_file_my_game.txt", inUTF16("My game:\r\n"+sent),
		"Week 3\\Zo\x89 \x9d_5_assignsubmission_onlinetext\\onlinetext.html", page,
		"Week 3/Cy_6_assignsubmission_file/screen.png", "\x89PNG",
		"Week 3/Di_7_assignsubmission_onlinetext/onlinetext.html", "<p>I was ill</p>"))
	ana, cy := class.Students[1], class.Students[4]
	if ana.Number != "31" || fmt.Sprint(cy.Notes) != "[The file “screen.png” was not read: it is not text.]" {
		t.Errorf("got %+v and %+v", ana, cy)
	}
}

func TestCanvassZipAndItsLooseFiles(t *testing.T) {
	files := []string{
		"nunezana_42_text.html", "<html><head><title>Week 3: Robots: Ana N&#250;&ntilde;ez</title></head><body>" + page,
		"van_raybo_LATE_43_link.html", `<meta http-equiv="Refresh" content="0; url=` + html.EscapeString(sent) + `">`,
		"licy_late_44_9001_my_2_text.html", page,
		"licy_late_44_9002_essay.pdf", "%PDF-1.7",
		"LATE_anon_Xy3_text.html", page,
	}
	for _, chosen := range [][]string{files, {"submissions.zip", coursetest.Zip(files...)}} {
		class := expectClass(t, submissions.CanvasZip, "nunezana L|van_raybo L|licy L|anon_Xy3 L", chosen...)
		var got []string
		for _, s := range class.Students {
			got = append(got, fmt.Sprint(s.Number, " ", s.Late, " ", s.Detail))
		}
		if strings.Join(got, "|") != "42 false Ana Núñez|43 true |44 true | true " || class.Title != "Week 3: Robots" {
			t.Errorf("got %q for %q", got, class.Title)
		}
	}
}

func TestOtherFilesNameTheirStudentsOrListThem(t *testing.T) {
	expectClass(t, submissions.List, "Ana L|Bo L", "Ana.txt", "Hello,\n"+sent, "Bo.html", page)
	expectClass(t, submissions.List, "Ana L|Bo L", "3B.zip", coursetest.Zip("3B/Ana/game.txt", sent, "3B/Bo.txt", sent))
	expectClass(t, submissions.List, "Ana L|Bo L|Cy", "3A.txt", "Ana "+sent+"\nBo "+sent, "3B.csv", "Cy")
	expectClass(t, submissions.List, "Zoë L", "list", inWindows1252("Zoë "+sent))
}

func TestZipFillsTheWorksheetByNumber(t *testing.T) {
	sheet := coursetest.Worksheet("10", []coursetest.Student{{Name: "Al O'Neil"}, {Name: "Bo"}, {Name: "Bo"}}...)
	archive := coursetest.Zip(
		"Bo_3_assignsubmission_file/a.txt", sent,
		"Al ONeil_1_assignsubmission_file/a.txt", sent,
		"Cy_9_assignsubmission_file/a.txt", sent,
	)
	const want = "Al O'Neil L|Bo|Bo L|Cy L"
	class := expectClass(t, submissions.MoodleWorksheet, want, "all.zip", archive, "Grades.csv", sheet)
	if !class.Students[3].Unlisted || class.Students[0].Empty || class.Worksheet.Name != "Grades.csv" {
		t.Errorf("got %+v", class)
	}
	groups := coursetest.Zip("Red team_1_assignsubmission_file/a.txt", sent)
	_, err := readFiles("all.zip", groups, "Grades.csv", sheet)
	if err == nil || !strings.Contains(err.Error(), "group submissions") {
		t.Errorf("a group's work goes to the student with its number: %v", err)
	}
}

// zipWith packs one file as it is, under a header that may lie.
func zipWith(header zip.FileHeader, data string) string {
	var file strings.Builder
	writer := zip.NewWriter(&file)
	header.Name, header.CompressedSize64 = "Al_1_assignsubmission_onlinetext/onlinetext.html", uint64(len(data))
	raw, _ := writer.CreateRaw(&header)
	_, _ = raw.Write([]byte(data))
	_ = writer.Close()
	return file.String()
}

func TestZip64IsRead(t *testing.T) {
	size := uint64(len(page))
	extra := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64([]byte{1, 0, 16, 0}, size), size)
	header := zip.FileHeader{UncompressedSize64: size, CRC32: crc32.ChecksumIEEE([]byte(page)), Extra: extra}
	data := []byte(zipWith(header, page))
	copy(data[strings.Index(string(data), "PK\x01\x02")+20:], strings.Repeat("\xff", 8))
	expectClass(t, submissions.MoodleZip, "Al L", "all.zip", string(data))
}

func TestFileThatCannotBeUnpackedIsToldInItsRow(t *testing.T) {
	spaces := strings.Repeat(" ", submissions.MaxStudentBytes)
	large := coursetest.MoodleZip(coursetest.Student{Name: "Al", Text: spaces})
	understated := []byte(large)
	binary.LittleEndian.PutUint32(understated[strings.Index(large, "PK\x01\x02")+24:], 5000)
	for archive, want := range map[string]string{
		large:               "limit of 2 MiB",
		string(understated): "damaged",
		zipWith(zip.FileHeader{UncompressedSize64: 2, CRC32: 1}, "hi"):   "damaged",
		zipWith(zip.FileHeader{UncompressedSize64: 2, Flags: 1}, "hi"):   "password",
		zipWith(zip.FileHeader{UncompressedSize64: 2, Method: 14}, "hi"): "unusual way",
	} {
		notes := expectClass(t, submissions.MoodleZip, "Al", "all.zip", archive).Students[0].Notes
		if !strings.Contains(fmt.Sprint(notes), want) {
			t.Errorf("got %q, want %q", notes, want)
		}
	}
}

func TestWrongFilesAreRefusedWithTheirCause(t *testing.T) {
	bomb := zipWith(zip.FileHeader{UncompressedSize64: 5 << 30, Method: zip.Deflate}, "x")
	good := coursetest.MoodleZip(coursetest.Student{Name: "Al", Text: page})
	sheet := coursetest.Worksheet("10", coursetest.Student{Name: "Al"})
	crowded := []byte(good)
	binary.LittleEndian.PutUint16(crowded[len(crowded)-12:], submissions.MaxFiles+1)
	for _, c := range []struct {
		want  string
		files []string
	}{
		{"limit of 128 MiB", []string{"bomb.zip", bomb}},
		{"limit is 20,000", []string{"a.zip", string(crowded)}},
		{"cut short or damaged", []string{"a.zip", good[:len(good)-30]}},
		{"save it as CSV", []string{"Grades.xlsx", coursetest.Zip("[Content_Types].xml", "")}},
		{"not a list of links", []string{"Grades.xls", "\xd0\xcf\x11\xe0\x00\x00"}},
		{"no link in what you chose", []string{"map.txt", "@..\n..R"}},
		{"no link in what you chose", []string{"empty.zip", coursetest.Zip()}},
		{"second worksheet", []string{"a.csv", sheet, "b.csv", sheet}},
		{"both Moodle and Canvas", []string{"a.zip", good, "al_1_text.html", page}},
	} {
		if _, err := readFiles(c.files...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v, want %q", c.files[0], err, c.want)
		}
	}
}

func FuzzReadFiles(f *testing.F) {
	f.Add("a.zip", coursetest.MoodleZip(coursetest.Student{Name: "Al", Text: page}))
	f.Add("al_LATE_1_text.html", "<title>a: b</title>"+page)
	f.Fuzz(func(t *testing.T, name, data string) {
		if class, err := readFiles(name, data); err == nil && len(class.Students) == 0 {
			t.Error("there is neither a student nor a reason")
		}
	})
}
