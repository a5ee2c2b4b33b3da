package browser

import (
	"errors"
	"os"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// loader is what web/loader offers the program.
func loader() app.Value { return app.Window().Get("robotworld") }

// Ready tells the loader to take away what it shows until the page is drawn.
func Ready() { loader().Call("ready") }

// loaderErrors explains the reasons that the loader gives for a missing file; see web/loader/failure.js.
var loaderErrors = map[string]error{
	"offline":    errors.New("there is no network"),
	"outdated":   errors.New("the site has a newer release, so reload this page"),
	"damaged":    errors.New("a file of this site is missing or arrived damaged"),
	"games-only": errors.New("this file has only the games"),
}

// errNoDownload is all that a sandboxed frame or a page on a disk can tell.
var errNoDownload = errors.New("the download failed, so check the network or reload this page")

func loaderError(reason app.Value) error {
	if err, known := loaderErrors[reason.String()]; known {
		return err
	}
	return errNoDownload
}

// FetchClassroom gets the classroom program ready to start. A later call starts
// the download again, and an earlier one that is still under way ends as that does.
func (t *Tab) FetchClassroom(progress func(done, total int), done func(error)) {
	onProgress := t.progressFunc(progress)
	settle(loader().Call("fetchClassroom", onProgress), func(reason app.Value, ok bool) {
		onProgress.Release()
		var err error
		if !ok {
			err = loaderError(reason)
		}
		t.soon(func() { done(err) })
	})
}

// progressFunc lets a script tell its progress. Release it afterwards.
func (t *Tab) progressFunc(progress func(done, total int)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		t.soon(func() { progress(args[0].Int(), args[1].Int()) })
		return nil
	})
}

// StartClassroom ends this program after its turn, and runs the one that [Tab.FetchClassroom] has fetched.
func (t *Tab) StartClassroom(handover map[string]string) {
	var pairs []any
	for key, text := range handover {
		pairs = append(pairs, []any{toBytes(key), toBytes(text)}) // as bytes, which arrive unchanged
	}
	t.SendNow() // the database begins to write in a microtask, which must come before the last one
	// A microtask runs when no call between Go and JavaScript is under way.
	app.Window().Call("queueMicrotask", once(func() {
		t.SendNow()
		EndRest()
		for _, open := range []app.Value{t.channel, t.audio} {
			if open != nil {
				open.Call("close")
			}
		}
		loader().Call("startClassroom", pairs)
		os.Exit(0)
	}))
}

// Handover returns what [Tab.StartClassroom] was given, or nil if this program is the first in the page.
func (*Tab) Handover() map[string]string {
	pairs := loader().Get("handover")
	if !pairs.Truthy() {
		return nil
	}
	handover := map[string]string{}
	for i := range pairs.Length() {
		pair := pairs.Index(i)
		handover[fromBytes(pair.Index(0))] = fromBytes(pair.Index(1))
	}
	return handover
}
