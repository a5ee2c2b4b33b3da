package browser

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/saves"
)

// objectStore is the one table of the database that the loader opens.
const objectStore = "saves"

// database is IndexedDB.
type database struct {
	dispatch   func(step func() (changed bool))
	outbox     *outbox
	persisting bool
	failed     bool // the last write
}

// ReadAll implements [saves.Database].
func (d *database) ReadAll(done func(map[string]string, error)) {
	d.outbox.flush() // so that requests stay in order
	var keys, texts app.Value
	d.transact("readonly", func(store app.Value) {
		keys = store.Call("getAllKeys")
		texts = store.Call("getAll")
	}, func(err error) bool {
		items := map[string]string{}
		if err == nil {
			keys = keys.Get("result")
			texts = texts.Get("result")
			for i := range keys.Length() {
				items[keys.Index(i).String()] = texts.Index(i).String()
			}
		}
		done(items, err)
		return true
	})
}

// Write implements [saves.Database].
func (d *database) Write(changes []saves.Change, done func(error)) {
	d.outbox.add(func() { d.write(changes, done) })
}

func (d *database) write(changes []saves.Change, done func(error)) {
	d.askToPersist()
	d.transact("readwrite", func(store app.Value) {
		for _, change := range changes {
			if change.Text == "" {
				store.Call("delete", change.Key)
			} else {
				store.Call("put", change.Text, change.Key)
			}
		}
	}, func(err error) bool {
		done(err)
		changed := err != nil || d.failed // a plain success is not worth a drawing
		d.failed = err != nil
		return changed
	})
}

// transact makes requests in one transaction, and calls done in the page's own turn when that has ended.
func (d *database) transact(mode string, request func(store app.Value), done func(error) (changed bool)) {
	finish := func(err error) {
		if err != nil && !errors.Is(err, saves.ErrFull) {
			loader().Call("reopenDatabase")
		}
		d.dispatch(func() bool { return done(err) })
	}
	settle(loader().Get("database"), func(connection app.Value, _ bool) {
		if !connection.Truthy() {
			finish(saves.ErrBlocked)
			return
		}
		var transaction app.Value
		if try(func() { transaction = connection.Call("transaction", objectStore, mode) }) != nil {
			finish(saves.ErrClosed)
			return
		}
		var refusal error
		ended := onceWith(func(event app.Value) {
			if refusal == nil && event.Get("type").String() == "abort" {
				refusal = storageError(app.Window().Call("String", transaction.Get("error")).String())
			}
			finish(refusal)
		})
		transaction.Set("oncomplete", ended)
		transaction.Set("onabort", ended)
		if err := try(func() { request(transaction.Call("objectStore", objectStore)) }); err != nil {
			refusal = storageError(err.Error())
			transaction.Call("abort")
			return
		}
		transaction.Call("commit") // at once, in case the tab is about to close
	})
}

func storageError(cause string) error {
	if strings.Contains(strings.ToLower(cause), "quota") {
		return saves.ErrFull
	}
	return saves.ErrClosed
}

// askToPersist asks the browser never to clear the saves by itself.
// Firefox would ask the player, so it is left out.
func (d *database) askToPersist() {
	if d.persisting {
		return
	}
	d.persisting = true
	navigator := app.Window().Get("navigator")
	isFirefox := strings.Contains(navigator.Get("userAgent").String(), "Firefox/")
	if manager := navigator.Get("storage"); manager.Truthy() && !isFirefox {
		settle(manager.Call("persist"), func(app.Value, bool) {}) // a no changes nothing
	}
}
