package gradebook

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"robotworld/app/internal/course/marking"
)

// Design is the points that the teacher gives for the design of each row's code.
type Design struct {
	sheet   *marking.Sheet
	entries *entries
	began   entry // what the field that is being typed in had before
}

// Weight is the weight of the points, beside the tasks'. It is 0 where they are not given.
func (d *Design) Weight() int {
	if !d.sheet.HasCode() {
		return 0
	}
	return d.sheet.Design
}

// Points returns the points, out of 100, that the teacher has given a row; "" for none.
func (d *Design) Points(row int) string {
	if d.Weight() == 0 {
		return ""
	}
	return d.entries.of(row, designEntry).text
}

// IsLacking reports whether a row's work earns no grade only because its design has no points yet.
func (d *Design) IsLacking(row int) bool {
	return d.Weight() > 0 && d.sheet.Rows[row].HasWork && d.Points(row) == ""
}

// Give takes what the teacher has typed as the points for a row's design. It works like [Book.Overrule].
func (d *Design) Give(row int, typed string, goesOn bool) error {
	if !goesOn {
		d.began = d.entries.of(row, designEntry)
	}
	text, err := readPercent(typed)
	switch {
	case err != nil && d.Points(row) != d.began.text:
		d.entries.write(row, d.began)
	case err == nil && (text != d.Points(row) || d.codeHasChanged(row)):
		d.entries.write(row, entry{kind: designEntry, text: text, code: d.codeDigest(row)})
	}
	return err
}

// codeHasChanged reports whether a row's design points were given for other code than it has now.
func (d *Design) codeHasChanged(row int) bool {
	if d.Points(row) == "" || !d.sheet.Rows[row].HasWork {
		return false
	}
	return d.entries.of(row, designEntry).code != d.codeDigest(row)
}

// codeDigest is the same for the same texts, whichever tasks they are for.
func (d *Design) codeDigest(row int) string {
	texts := map[uint32]bool{}
	for _, mark := range d.sheet.Rows[row].Marks {
		if mark.Code != nil {
			texts[crc32.ChecksumIEEE([]byte(mark.Code.Source()))] = true
		}
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, slices.Sorted(maps.Keys(texts)))))
}

// share is the part of its weight that a row's design earns.
func (d *Design) share(row int) float64 {
	return float64(d.Weight()) * numberOf(d.Points(row)) / fullGrade
}
