package browser

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/input"
)

// File is a file that the user has picked, dropped or pasted.
type File struct{ value app.Value }

// FirstFile returns the first file of an input element or a DataTransfer.
func FirstFile(holder app.Value) (File, bool) {
	if !holder.Truthy() || holder.Get("files").Length() == 0 {
		return File{}, false
	}
	return File{holder.Get("files").Index(0)}, true
}

// Files returns all the files of an input element or a DataTransfer.
func Files(holder app.Value) (files []input.File) {
	for i := range holder.Get("files").Length() {
		files = append(files, File{holder.Get("files").Index(i)})
	}
	return files
}

// AcceptFileDrops keeps the browser from leaving the page for a dropped file.
func AcceptFileDrops() {
	Listen("dragover", func(e app.Event) {
		if data := e.Get("dataTransfer"); data.Truthy() && data.Get("types").Call("includes", "Files").Bool() {
			e.PreventDefault()
		}
	})
}

// DroppedFile returns the file of a drop event.
func DroppedFile(e app.Event) (File, bool) { return FirstFile(e.Get("dataTransfer")) }

// Name returns the file's name.
func (f File) Name() string { return f.value.Get("name").String() }

// Read passes the file's bytes to done. It reads one byte past limit at most,
// which is enough for a reader to refuse a larger file.
func (f File) Read(limit int, done func(data string, err error)) {
	settle(f.value.Call("slice", 0, limit+1).Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		if !ok {
			done("", errors.New("the browser could not read it"))
			return
		}
		done(fromBytes(app.Window().Get("Uint8Array").New(buffer)), nil)
	})
}

// Size returns the file's length in bytes.
func (f File) Size() int { return f.value.Get("size").Int() }

func fromBytes(array app.Value) string {
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return string(data)
}

func toBytes(data string) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, []byte(data))
	return array
}

// Download offers text as a file to save.
func (*Tab) Download(name, text string) {
	// As bytes, since a string loses its byte-order mark on the way to JavaScript.
	data := toBytes(text)
	urls := app.Window().Get("URL")
	blob := app.Window().Get("Blob").New([]any{data}, map[string]any{"type": "application/octet-stream"})
	address := urls.Call("createObjectURL", blob)
	anchor := document().Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
}
