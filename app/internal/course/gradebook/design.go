package gradebook

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
)

// DesignWeight is the weight of design points, beside the tasks'. It is 0 where they are not given.
func (b *Book) DesignWeight() int {
	if !b.Sheet.HasCode() {
		return 0
	}
	return b.Sheet.Design
}

// Design returns the points, out of 100, that the teacher has given for a row's design; "" for none.
func (b *Book) Design(row int) string {
	if b.DesignWeight() == 0 {
		return ""
	}
	return b.entries.of(row, designEntry).text
}

// LacksDesign reports whether a row's work earns no grade only because its design has no points yet.
func (b *Book) LacksDesign(row int) bool {
	return b.DesignWeight() > 0 && b.Sheet.Rows[row].HasWork && b.Design(row) == ""
}

// GiveDesign takes what the teacher has typed as the points for a row's design. It works like [Book.Overrule].
func (b *Book) GiveDesign(row int, typed string, goesOn bool) error {
	if !goesOn {
		b.began = b.entries.of(row, designEntry)
	}
	text, err := readPercent(typed)
	switch {
	case err != nil && b.Design(row) != b.began.text:
		b.entries.write(row, b.began)
	case err == nil && (text != b.Design(row) || b.codeHasChanged(row)):
		b.entries.write(row, entry{kind: designEntry, text: text, code: b.codeDigest(row)})
	}
	return err
}

// codeHasChanged reports whether a row's design points were given for other code than it has now.
func (b *Book) codeHasChanged(row int) bool {
	if b.Design(row) == "" || !b.Sheet.Rows[row].HasWork {
		return false
	}
	return b.entries.of(row, designEntry).code != b.codeDigest(row)
}

// codeDigest is the same for the same texts, whichever tasks they are for.
func (b *Book) codeDigest(row int) string {
	texts := map[uint32]bool{}
	for _, mark := range b.Sheet.Rows[row].Marks {
		if mark.Code != nil {
			texts[crc32.ChecksumIEEE([]byte(mark.Code.Source()))] = true
		}
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, slices.Sorted(maps.Keys(texts)))))
}

// earned returns the grade that a row's tasks and its design earn together, out of a maximum.
func (b *Book) earned(row int, maximum float64) float64 {
	marks := b.Sheet.Rows[row].Marks
	if b.DesignWeight() == 0 {
		return b.Sheet.Earned(marks, maximum)
	}
	points, total := b.designShare(row), b.DesignWeight()
	for i, task := range b.Sheet.Tasks {
		total += task.Weight
		if marks[i].Done {
			points += float64(task.Weight)
		}
	}
	return min(maximum, round(maximum*points/float64(total)))
}

// designShare is the part of its weight that a row's design earns.
func (b *Book) designShare(row int) float64 {
	return float64(b.DesignWeight()) * numberOf(b.Design(row)) / fullGrade
}
