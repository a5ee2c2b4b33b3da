package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// inflateChunk is how much the browser is given at a time. It unpacks all of a
// chunk before it can be stopped, and deflate can make that a thousand times as long.
const inflateChunk = 4 << 10

// Inflate unpacks raw deflate data, and gives "" if that is damaged or grows past limit.
func (*Tab) Inflate(packed string, limit int, done func(data string)) {
	start := onceWith(func(controller app.Value) {
		array := toBytes(packed)
		for at := 0; at < len(packed); at += inflateChunk {
			controller.Call("enqueue", array.Call("subarray", at, at+inflateChunk))
		}
		controller.Call("close")
	})
	stream := app.Window().Get("ReadableStream").New(map[string]any{"start": start})
	transform(stream, "DecompressionStream", limit, done)
}

// Deflate passes text as raw deflate data to done, or "" if this browser cannot make that.
func (t *Tab) Deflate(text string, done func(packed string)) {
	stream := app.Window().Get("Blob").New([]any{toBytes(text)}).Call("stream")
	transform(stream, "CompressionStream", len(text), func(packed string) { t.soon(func() { done(packed) }) })
}

// transform sends a stream through the browser's class with a name.
// It gives "" if that fails, or makes more than limit.
func transform(stream app.Value, class string, limit int, done func(data string)) {
	var reader app.Value
	err := try(func() {
		reader = stream.Call("pipeThrough", app.Window().Get(class).New("deflate-raw")).Call("getReader")
	})
	if err != nil {
		done("")
		return
	}
	readAll(reader, &strings.Builder{}, limit, done)
}

func readAll(reader app.Value, data *strings.Builder, limit int, done func(data string)) {
	settle(reader.Call("read"), func(chunk app.Value, ok bool) {
		switch {
		case !ok:
			done("")
		case chunk.Get("done").Bool():
			done(data.String())
		case data.Len()+chunk.Get("value").Length() > limit:
			settle(reader.Call("cancel"), func(app.Value, bool) { done("") })
		default:
			data.WriteString(fromBytes(chunk.Get("value")))
			readAll(reader, data, limit, done)
		}
	})
}
