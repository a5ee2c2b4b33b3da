package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/saves"
)

// storage is the name of localStorage or sessionStorage. Where that is blocked
// it reads as empty and refuses every write.
type storage string

func (s storage) use(f func(store app.Value)) error {
	return try(func() {
		// Reading the property can throw, and only a call's exceptions can be caught.
		f(app.Window().Get("Reflect").Call("get", app.Window(), string(s)))
	})
}

// Check reports why nothing can be stored, if that is plain before trying.
func (s storage) Check() error {
	if s.use(func(store app.Value) { store.Call("key", 0) }) != nil {
		return saves.ErrBlocked
	}
	return nil
}

// Get returns the text under key, or "".
func (s storage) Get(key string) (text string) {
	_ = s.use(func(store app.Value) {
		if item := store.Call("getItem", key); item.Truthy() {
			text = item.String()
		}
	})
	return text
}

// Set stores text under key.
func (s storage) Set(key, text string) error {
	if s.use(func(store app.Value) { store.Call("setItem", key, text) }) != nil {
		return saves.ErrFull
	}
	return nil
}

// Remove forgets key.
func (s storage) Remove(key string) {
	_ = s.use(func(store app.Value) { store.Call("removeItem", key) })
}

// Keys lists all keys, other pages' too.
func (s storage) Keys() (keys []string) {
	_ = s.use(func(store app.Value) {
		for i := range store.Get("length").Int() {
			keys = append(keys, store.Call("key", i).String())
		}
	})
	return keys
}
