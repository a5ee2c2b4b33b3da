package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/saves"
)

func openChannel() (channel app.Value) {
	// Where storage is blocked this may be too, and then no tab has anything to tell.
	_ = try(func() { channel = app.Window().Get("BroadcastChannel").New("robotworld:saves") })
	return channel
}

// tell sends keys and texts, one after the other, to the host's other tabs.
// A move makes several changes. They go as one message, once the move is drawn.
func (t *Tab) tell(changes []saves.Change) {
	if t.untold == nil {
		t.outbox.add(t.post)
	}
	for _, change := range changes {
		t.untold = append(t.untold, change.Key, change.Text)
	}
}

func (t *Tab) post() {
	if t.channel != nil {
		t.channel.Call("postMessage", t.untold)
	}
	t.untold = nil
}

// OnChanges calls hear with what another tab has saved.
func (t *Tab) OnChanges(hear func([]saves.Change)) {
	if t.channel == nil {
		return
	}
	t.channel.Set("onmessage", app.FuncOf(func(_ app.Value, args []app.Value) any {
		message := args[0].Get("data")
		changes := make([]saves.Change, message.Length()/2)
		for i := range changes {
			changes[i] = saves.Change{Key: message.Index(2 * i).String(), Text: message.Index(2*i + 1).String()}
		}
		t.soon(func() { hear(changes) })
		return nil
	}))
}

// OnLocalChange calls changed when another tab has written a key of localStorage that is of interest.
func (t *Tab) OnLocalChange(ofInterest func(key string) bool, changed func()) {
	Listen("storage", func(e app.Event) {
		if ofInterest(e.Get("key").String()) {
			t.soon(changed)
		}
	})
}
