package driver

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

const loopback = "127.0.0.1"

// watcher follows the events of one tab.
type watcher struct {
	mutex    sync.Mutex
	contexts map[cdp.FrameID]runtime.ExecutionContextID // where each frame's scripts run
	errors   []string
	strays   []string // requests to other hosts
	allowed  []string
}

func newWatcher() *watcher {
	return &watcher{contexts: map[cdp.FrameID]runtime.ExecutionContextID{}}
}

func (w *watcher) see(event any) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	switch event := event.(type) {
	case *runtime.EventExecutionContextCreated:
		var place struct {
			FrameID   cdp.FrameID `json:"frameId"`
			IsDefault bool        `json:"isDefault"`
		}
		if json.Unmarshal(event.Context.AuxData, &place) == nil && place.IsDefault {
			w.contexts[place.FrameID] = event.Context.ID
		}
	case *runtime.EventExceptionThrown:
		w.errors = append(w.errors, "uncaught: "+describe(event.ExceptionDetails))
	case *runtime.EventConsoleAPICalled:
		// Go writes a panic to the plain log.
		if text := spell(event.Args); event.Type == "error" || strings.HasPrefix(text, "panic: ") {
			w.errors = append(w.errors, "console: "+text)
		}
	case *log.EventEntryAdded:
		if event.Entry.Level == log.EntryLevelError {
			w.errors = append(w.errors, "console: "+event.Entry.Text+" "+event.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		address, err := url.Parse(event.Request.URL)
		if err == nil && address.Host != "" && address.Hostname() != loopback {
			w.strays = append(w.strays, "request to another host: "+event.Request.URL)
		}
	}
}

func (w *watcher) context(frame cdp.FrameID) (runtime.ExecutionContextID, bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	id, known := w.contexts[frame]
	return id, known
}

func (w *watcher) allow(texts []string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.allowed = append(w.allowed, texts...)
}

// faults lists what has happened so far that no test may let pass.
func (w *watcher) faults() []string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	faults := slices.Clone(w.strays)
	for _, message := range w.errors {
		if !slices.ContainsFunc(w.allowed, func(text string) bool { return strings.Contains(message, text) }) {
			faults = append(faults, message)
		}
	}
	return faults
}

func describe(thrown *runtime.ExceptionDetails) string {
	if thrown.Exception == nil {
		return thrown.Text
	}
	return spell([]*runtime.RemoteObject{thrown.Exception})
}

func spell(values []*runtime.RemoteObject) string {
	words := make([]string, len(values))
	for i, value := range values {
		if json.Unmarshal(value.Value, &words[i]) != nil {
			words[i] = cmp.Or(value.Description, string(value.Value))
		}
	}
	return strings.Join(words, " ")
}
