// Package sandbox says what the workshop needs of the browser: its editor, and boxes to run code in.
// It imports nothing, so that the first program can know these names and carry none of the workshop.
package sandbox

// Browser has the workshop's files. It calls back in the page's own turn.
type Browser interface {
	// FetchEditor gets the editor's element and the workshop's styles. Python then begins to arrive too.
	// The error says why not, in words that can follow a colon.
	FetchEditor(done func(error))
	Opener
	Supply
}

// Supply tells what can be had, before any box is opened.
type Supply interface {
	// MissingPython returns the [NoPythonError] of a copy that has no Python, and else nil.
	MissingPython() error
	// BoxesAtOnce is how many boxes this machine can keep busy. It is at least 1.
	BoxesAtOnce() int
}

// The one-file copy that has Python: its name, and its link in the menu.
const (
	PythonCopy  = "robotworld-python.html"
	PythonOffer = "Download one file with Python"
)

// NoPythonError is why a copy has no Python, and what to take instead, in words that can follow a colon.
type NoPythonError string

// The copies that have no Python.
const (
	ErrSmallCopy NoPythonError = "this copy has no Python, so use " + PythonCopy +
		", which the site’s menu offers as “" + PythonOffer + "”"
	ErrLeftOut NoPythonError = "this site was built without Python, so use " + PythonCopy +
		", which build.sh makes where Node.js is installed"
)

func (e NoPythonError) Error() string { return string(e) }

// Opener opens boxes.
type Opener interface {
	// OpenBox hands over a box in which nobody's code has run. It tells the progress while Python arrives.
	OpenBox(progress func(done, total int), done func(Box, error))
}

// Box is Python with the harness in it.
type Box interface {
	// Send passes a line in, and the reply out. If the box has died or timed out, the error is an [EndedError].
	// The page is not drawn for a reply, since a class has thousands.
	Send(request []byte, done func(reply []byte, err error))
	// Close ends whatever runs in the box. No reply comes after that.
	Close()
}

// EndedError is why a box answers no more. Its text is that of an exercises.Cause.
type EndedError string

func (e EndedError) Error() string { return "the box has ended: " + string(e) }
