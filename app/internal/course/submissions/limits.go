package submissions

import "errors"

// The limits of what is read.
const (
	MaxBytes         = 64 << 20  // of pasted text, or of all the files together
	MaxUnpackedBytes = 128 << 20 // of all that is in the archives
	MaxFiles         = 20_000    // in an archive
	MaxStudentBytes  = 2 << 20   // of one student's file in an archive
)

// ErrTooLarge refuses input past [MaxBytes].
var ErrTooLarge = errors.New("it is larger than the limit of 64 MiB")

var errUnpacksTooLarge = errors.New("the archive unpacks to more than the limit of 128 MiB")
