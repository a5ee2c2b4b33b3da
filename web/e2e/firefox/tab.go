package firefox

import (
	"fmt"
	"testing"
	"time"
)

// Tab is one Firefox tab. A method that cannot do its job fails the test.
type Tab struct {
	t       *testing.T
	session *session
	id      string
}

// value is the part of a script's value that is used: a string, or a handle on an element.
type value struct {
	Value    any
	SharedID string
}

func openTab(t *testing.T, session *session) *Tab {
	t.Helper()
	var created struct{ Context string }
	session.call("browsingContext.create", object{"type": "tab"}, &created)
	return &Tab{t: t, session: session, id: created.Context}
}

// Goto loads an address afresh, even if only its fragment is new.
func (tab *Tab) Goto(address string) {
	tab.t.Helper()
	for _, stop := range []string{"about:blank", address} {
		tab.session.call("browsingContext.navigate", object{"context": tab.id, "url": stop, "wait": "complete"}, nil)
	}
}

// Eval returns the value of a JavaScript expression, as text.
func (tab *Tab) Eval(expression string) string {
	tab.t.Helper()
	return fmt.Sprint(tab.evaluate(expression).Value)
}

// Wait waits until a JavaScript expression is truthy.
func (tab *Tab) Wait(expression string) {
	tab.t.Helper()
	deadline := time.Now().Add(patience)
	for range time.Tick(20 * time.Millisecond) {
		if tab.Eval("Boolean("+expression+")") == "true" {
			return
		}
		if time.Now().After(deadline) {
			shown := tab.Eval("document.body.innerText")
			tab.t.Fatalf("waited in vain for %.300s; the page says:\n%.500s", expression, shown)
		}
	}
}

// Click clicks the middle of an element with the mouse.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	element := tab.evaluate(fmt.Sprintf("document.querySelector(%q)", selector))
	origin := object{"type": "element", "element": object{"sharedId": element.SharedID}}
	tab.perform("pointer",
		object{"type": "pointerMove", "x": 0, "y": 0, "origin": origin},
		object{"type": "pointerDown", "button": 0},
		object{"type": "pointerUp", "button": 0})
}

// Press presses the key that types a character.
func (tab *Tab) Press(character string) {
	tab.t.Helper()
	tab.perform("key", object{"type": "keyDown", "value": character}, object{"type": "keyUp", "value": character})
}

func (tab *Tab) perform(device string, actions ...object) {
	tab.t.Helper()
	source := object{"type": device, "id": device, "actions": actions}
	tab.session.call("input.performActions", object{"context": tab.id, "actions": []object{source}}, nil)
}

func (tab *Tab) evaluate(expression string) value {
	tab.t.Helper()
	var reply struct {
		Result           value
		ExceptionDetails *struct{ Text string }
	}
	params := object{"expression": expression, "target": object{"context": tab.id}, "awaitPromise": true}
	tab.session.call("script.evaluate", params, &reply)
	if reply.ExceptionDetails != nil {
		tab.t.Fatalf("%s: %s", expression, reply.ExceptionDetails.Text)
	}
	return reply.Result
}
