// Package browser is the only code that touches storage, the address, the
// clipboard, files and the parent frame. Whatever a sandbox or a setting
// forbids comes back as an error or as false, never as a crash.
package browser

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Run shows the root component, and never returns.
//
// It steps go-app's engine itself, which go-app offers under the name of a test
// engine. The stock loop draws 8 ms after an event, behind whatever the browser
// paints meanwhile; this one draws within the event. The stock start also
// panics on a stray % in the address, dies where storage is blocked, and sweeps
// other pages' keys out of it.
func Run(root app.Composer) {
	if app.IsServer {
		panic("this program runs in a browser: use ./build.sh serve")
	}
	paceCollector()
	engine := app.NewTestEngine()
	// The page follows its own fragment, and its links are ordinary links.
	for _, handler := range []string{"onpopstate", "onclick", "onresize"} {
		app.Window().Set(handler, nil)
	}
	if err := engine.Load(root); err != nil {
		panic(err)
	}
	for {
		engine.ConsumeNext()
	}
}

// try turns an exception from a JavaScript call into an error.
func try(call func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	call()
	return nil
}
