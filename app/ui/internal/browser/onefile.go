package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/sandbox"
)

// OneFile implements [share.Copies].
func (t *Tab) OneFile(withPython bool, progress func(done, total int), done func(page string, err error)) {
	onProgress := t.progressFunc(progress)
	settle(loader().Call("oneFile", withPython, onProgress), func(answer app.Value, ok bool) {
		onProgress.Release()
		t.soon(func() {
			if ok {
				done(answer.String(), nil)
			} else {
				done("", oneFileError(answer, withPython))
			}
		})
	})
}

func oneFileError(reason app.Value, withPython bool) error {
	if reason.String() != "on-disk" {
		return loaderError(reason)
	}
	name := "robotworld.html"
	if withPython {
		name = sandbox.PythonCopy
	}
	return errors.New("a page on a disk cannot read other files, so open " + name + " instead")
}

// CodeBytes implements [share.Copies].
func (*Tab) CodeBytes() int { return loader().Get("codeBytes").Int() }
