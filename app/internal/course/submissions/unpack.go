package submissions

import (
	"errors"
	"hash/crc32"
)

// Packed is raw deflate data, and the size that it should unpack to.
type Packed struct {
	Data string
	Size int
}

// Inflater unpacks several pieces at once. It gives up on a piece that is
// damaged or grows past its size, and returns "" for it. An error ends all reading.
type Inflater func([]Packed) ([]string, error)

// unpack returns the entries as files. One that cannot be read has its problem in place of data.
func unpack(entries []zipEntry, inflate Inflater) ([]file, error) {
	files := make([]file, len(entries))
	var pieces []Packed
	var inflating []*file
	for i, e := range entries {
		files[i] = file{path: e.name, problem: e.refusal()}
		if files[i].problem == nil && e.method == deflated {
			pieces = append(pieces, Packed{e.packed, int(e.size)})
			inflating = append(inflating, &files[i])
		} else if files[i].problem == nil {
			files[i].data = e.packed
		}
	}
	unpacked, err := inflate(pieces)
	for i, data := range unpacked {
		inflating[i].data = data
	}
	for i, e := range entries {
		if f := &files[i]; f.problem == nil && !e.matches(f.data) {
			f.data = ""
			f.problem = errDamagedFile
		}
	}
	return files, err
}

// matches reports whether data has the size and the sum that the directory claims.
func (e zipEntry) matches(data string) bool {
	return uint64(len(data)) == e.size && crc32.ChecksumIEEE([]byte(data)) == e.sum
}

// refusal says why an entry is not even unpacked, or is nil.
func (e zipEntry) refusal() error {
	switch {
	case !isTextName(e.name):
		return errNotText
	case e.encrypted:
		return errors.New("it needs a password")
	case e.method != stored && e.method != deflated:
		return errors.New("it is packed in an unusual way")
	case e.size > MaxStudentBytes && (!isTableName(e.name) || ownerOf(e.name, "").source != List):
		return errors.New("it is larger than the limit of 2 MiB for a student’s file")
	case uint64(len(e.packed)) > 2*e.size+1024: // packing never adds that much
		return errDamagedFile
	default:
		return nil
	}
}
