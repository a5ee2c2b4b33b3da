package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Deflate passes text as raw deflate data to done, or "" if this browser cannot make that, or it is no shorter.
func (t *Tab) Deflate(text string, done func(packed string)) {
	finish := func(packed string) { t.soon(func() { done(packed) }) }
	stream := app.Window().Get("Blob").New([]any{toBytes(text)}).Call("stream")
	var reader app.Value
	err := try(func() {
		packer := app.Window().Get("CompressionStream").New("deflate-raw")
		reader = stream.Call("pipeThrough", packer).Call("getReader")
	})
	if err != nil {
		finish("")
		return
	}
	readAll(reader, &strings.Builder{}, len(text), finish)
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
