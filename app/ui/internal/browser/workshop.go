package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/sandbox"
)

// workshopError adds to [loaderError] the reasons that only the workshop has, so the first program is without them.
func workshopError(reason app.Value) error {
	switch reason.String() {
	case "one-file":
		return sandbox.ErrSmallCopy
	case "left-out":
		return sandbox.ErrLeftOut
	case "no-start":
		return errors.New("this browser, or a rule of this site's host, does not let Python start")
	case "unsafe":
		return errors.New("this browser cannot keep code away from your data, so use Firefox, Chrome or Safari")
	default:
		return loaderError(reason)
	}
}

// MissingPython implements [sandbox.Supply].
func (*Tab) MissingPython() error {
	if reason := loader().Get("noPython"); reason.Truthy() {
		return workshopError(reason)
	}
	return nil
}

// BoxesAtOnce implements [sandbox.Supply]. Each box may fill 256 MB, so a machine with little memory gets fewer.
func (*Tab) BoxesAtOnce() int {
	const most = 8
	navigator := app.Window().Get("navigator")
	boxes := 2
	if cores := navigator.Get("hardwareConcurrency"); cores.Truthy() {
		boxes = min(cores.Int(), most)
	}
	if gigabytes := navigator.Get("deviceMemory"); gigabytes.Truthy() { // only Chromium tells
		boxes = min(boxes, gigabytes.Int())
	}
	return max(1, boxes)
}

// FetchEditor implements [sandbox.Browser].
func (t *Tab) FetchEditor(done func(error)) {
	settle(loader().Call("fetchWorkshop"), func(reason app.Value, ok bool) {
		var err error
		if !ok {
			err = workshopError(reason)
		}
		t.soon(func() { done(err) })
	})
}

// OpenBox implements [sandbox.Opener].
func (t *Tab) OpenBox(progress func(done, total int), done func(sandbox.Box, error)) {
	if !loader().Get("openBox").Truthy() { // the editor's script brings it
		t.FetchEditor(func(err error) {
			if err != nil {
				done(nil, err)
			} else {
				t.OpenBox(progress, done)
			}
		})
		return
	}
	onProgress := t.progressFunc(progress)
	settle(loader().Call("openBox", onProgress), func(answer app.Value, ok bool) {
		onProgress.Release()
		t.soon(func() {
			if ok {
				done(&box{tab: t, script: answer}, nil)
			} else {
				done(nil, workshopError(answer))
			}
		})
	})
}

// box is a Box of web/box/box.js.
type box struct {
	tab    *Tab
	script app.Value
	closed bool
}

func (b *box) Send(request []byte, done func(reply []byte, err error)) {
	settle(b.script.Call("send", toBytes(string(request))), func(answer app.Value, ok bool) {
		b.tab.dispatch(func() (changed bool) {
			switch {
			case b.closed:
			case ok:
				done([]byte(fromBytes(answer)), nil)
			default:
				done(nil, sandbox.EndedError(answer.String()))
			}
			return false
		})
	})
}

func (b *box) Close() {
	b.closed = true
	b.script.Call("close")
}
