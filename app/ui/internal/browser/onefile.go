package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// OneFile passes the text of the copy with everything in one file to done.
func (t *Tab) OneFile(done func(page string, err error)) {
	settle(app.Window().Get("robotworld").Call("oneFile"), func(page app.Value, ok bool) {
		t.soon(func() {
			if ok {
				done(page.String(), nil)
			} else {
				done("", errors.New("robotworld.html could not be fetched from beside this page"))
			}
		})
	})
}

// packedLink returns the fragment that this page has been packed with, or "".
func packedLink() string {
	if meta := Find("meta[name=robotworld-link]"); meta.Truthy() {
		return meta.Get("content").String()
	}
	return ""
}
