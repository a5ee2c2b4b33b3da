package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/saves"
)

// Storage is the browser's localStorage. Where that is blocked it reads as
// empty and refuses every write.
type Storage struct {
	session bool // makes it sessionStorage
}

func (s Storage) use(f func(store app.Value)) error {
	name := "localStorage"
	if s.session {
		name = "sessionStorage"
	}
	return try(func() {
		// Reading the property can throw, and only a call's exceptions can be caught.
		f(app.Window().Get("Reflect").Call("get", app.Window(), name))
	})
}

// Check reports why nothing can be stored, if that is plain before trying.
func (s Storage) Check() error {
	if s.use(func(store app.Value) { store.Call("key", 0) }) != nil {
		return saves.ErrBlocked
	}
	return nil
}

// Get returns the text under key, or "".
func (s Storage) Get(key string) (text string) {
	_ = s.use(func(store app.Value) {
		if item := store.Call("getItem", key); item.Truthy() {
			text = item.String()
		}
	})
	return text
}

// Set stores text under key.
func (s Storage) Set(key, text string) error {
	if s.use(func(store app.Value) { store.Call("setItem", key, text) }) != nil {
		return saves.ErrFull
	}
	return nil
}

// Remove forgets key.
func (s Storage) Remove(key string) {
	_ = s.use(func(store app.Value) { store.Call("removeItem", key) })
}

// Keys lists all keys, other pages' too.
func (s Storage) Keys() (keys []string) {
	_ = s.use(func(store app.Value) {
		for i := range store.Get("length").Int() {
			keys = append(keys, store.Call("key", i).String())
		}
	})
	return keys
}
