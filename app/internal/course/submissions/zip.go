package submissions

import (
	"errors"
	"fmt"
	"strings"
)

// A zip ends in a directory of its files. Reading that here, and having the
// browser inflate them, spares the download 72 kB of archive/zip.
const (
	localMark     = "PK\x03\x04"
	directoryMark = "PK\x01\x02"
	endMark       = "PK\x05\x06"
	end64Mark     = "PK\x06\x06"

	stored   = 0
	deflated = 8
	// inZip64 stands for a number that is in a zip64 record instead. Moodle writes those whatever the size.
	inZip64 = 0xffffffff
)

var (
	errDamagedZip  = errors.New("the archive is cut short or damaged; download it again")
	errDamagedFile = errors.New("it is damaged")
)

func isZip(data string) bool { return record(data).is(localMark) || record(data).is(endMark) }

// zipEntry is a file in a zip.
type zipEntry struct {
	name      string
	packed    string
	size      uint64 // unpacked, as the directory claims
	sum       uint32
	method    uint64
	encrypted bool
}

// record is a zip's bytes from some place on.
type record string

// number reads a little-endian number of some bytes. Past the end it is 0.
func (r record) number(at, bytes int) (n uint64) {
	if at+bytes > len(r) {
		return 0
	}
	for i := at + bytes - 1; i >= at; i-- {
		n = n<<8 | uint64(r[i])
	}
	return n
}

// from returns the bytes from a place on, or none if that is past the end.
func (r record) from(at uint64) record { return r[min(at, uint64(len(r))):] }

func (r record) first(bytes uint64) record { return r[:min(bytes, uint64(len(r)))] }

func (r record) is(mark string) bool { return strings.HasPrefix(string(r), mark) }

// listZip reads a zip's directory, and refuses one with too many files.
func listZip(data string) ([]zipEntry, error) {
	count, directory, err := findDirectory(data)
	if err != nil {
		return nil, err
	}
	if count > MaxFiles {
		return nil, fmt.Errorf("the archive has %d files, and the limit is 20,000", count)
	}
	entries := make([]zipEntry, count)
	for i := range entries {
		if entries[i], directory, err = readEntry(record(data), directory); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func findDirectory(data string) (count uint64, directory record, err error) {
	const endSize, end64Size, locatorSize = 22, 56, 20
	at := strings.LastIndex(data, endMark)
	if at < 0 || at+endSize > len(data) {
		return 0, "", errDamagedZip
	}
	whole := record(data)
	end := record(data[at:])
	if end64 := whole[max(0, at-locatorSize-end64Size):]; end64.is(end64Mark) {
		return end64.number(32, 8), whole.from(end64.number(48, 8)), nil
	}
	return end.number(10, 2), whole.from(end.number(16, 4)), nil
}

// readEntry reads the first entry of a directory, and returns the rest of that.
func readEntry(whole, directory record) (e zipEntry, rest record, err error) {
	const entrySize, localSize = 46, 30
	nameSize := directory.number(28, 2)
	extraSize := directory.number(30, 2)
	commentSize := directory.number(32, 2)
	e = zipEntry{
		name: entryName(string(directory.from(entrySize).first(nameSize))), sum: uint32(directory.number(16, 4)),
		size: directory.number(24, 4), method: directory.number(10, 2), encrypted: directory.number(8, 2)&1 != 0,
	}
	packedSize := directory.number(20, 4)
	offset := directory.number(42, 4)
	large := zip64Numbers(directory.from(entrySize + nameSize).first(extraSize))
	for _, n := range []*uint64{&e.size, &packedSize, &offset} {
		if *n == inZip64 && large != "" {
			*n = large.number(0, 8)
			large = large.from(8)
		}
	}
	local := whole.from(offset)
	if !directory.is(directoryMark) || !local.is(localMark) {
		return e, "", errDamagedZip
	}
	e.packed = string(local.from(localSize + local.number(26, 2) + local.number(28, 2)).first(packedSize))
	return e, directory.from(entrySize + nameSize + extraSize + commentSize), nil
}

// zip64Numbers finds the field with the tag 1 among an entry's extra fields.
func zip64Numbers(extra record) record {
	for ; extra != ""; extra = extra.from(4 + extra.number(2, 2)) {
		if extra.number(0, 2) == 1 {
			return extra.from(4).first(extra.number(2, 2))
		}
	}
	return ""
}
