package browser

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Attributes changes the attributes of many elements in one call to the browser.
// A call out of wasm costs more than the change itself, and a turn can make a thousand changes.
type Attributes struct {
	write   app.Value // see web/loader/attributes.js
	changes []byte
}

// endOfField follows each of the three fields of a change.
const endOfField = "\x00"

// AttributesOf returns a writer for a list of elements and a list of names. It knows both by their numbers.
func AttributesOf(elements app.Value, names []string) *Attributes {
	return &Attributes{write: loader().Call("attributeWriter", elements, strings.Join(names, " "))}
}

// Set notes a new value for [Attributes.Flush] to write. The value "" removes the attribute.
func (a *Attributes) Set(element, name int, value string) {
	a.changes = append(strconv.AppendInt(a.changes, int64(element), 10), endOfField...)
	a.changes = append(strconv.AppendInt(a.changes, int64(name), 10), endOfField...)
	a.changes = append(append(a.changes, strings.ReplaceAll(value, endOfField, "")...), endOfField...)
}

// Flush writes the changes into the page.
func (a *Attributes) Flush() {
	a.write.Invoke(string(a.changes))
	a.changes = a.changes[:0]
}
