package submissions

import "errors"

// The limits of what is read. Those for archives count what is in archives inside them too.
const (
	MaxBytes         = 64 << 20  // of pasted text, or of all the files together
	MaxUnpackedBytes = 128 << 20 // of all that is in the archives
	MaxFiles         = 20_000    // in the archives
	MaxDepth         = 3         // of archives inside archives
	MaxStudentBytes  = 2 << 20   // of the text in one file of a student's
	MaxDocumentBytes = 16 << 20  // of a student's document or zip, which may have pictures in it
	MaxCells         = 2_000_000 // of a table: its rows times its longest row
)

// ErrTooLarge refuses input past [MaxBytes].
var ErrTooLarge = errors.New("it is larger than the limit of 64 MiB")

var (
	errUnpacksTooLarge  = errors.New("the archives unpack to more than the limit of 128 MiB")
	errTooManyFiles     = errors.New("the archives hold more than the limit of 20,000 files")
	errTooDeep          = errors.New("it is past the limit of 3 archives inside each other")
	errTextTooLarge     = errors.New("it is larger than the limit of 2 MiB for a student’s text")
	errDocumentTooLarge = errors.New("it is larger than the limit of 16 MiB for a student’s document or zip")
	errTooManyCells     = errors.New("the table has more than the limit of 2,000,000 cells")
)
