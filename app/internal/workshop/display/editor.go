package display

import (
	"encoding/json"

	"robotworld/app/view"
)

// EditorState is what the element of web/editor/editor.js shows. Its State has these names.
type EditorState struct {
	File  string `json:"file"` // tells it from all other files
	Code  string `json:"code"`
	Marks Marks  `json:"marks"`
	Jump  Jump   `json:"jump"`
}

// Marks are the lines that stand out. 0 is none.
type Marks struct {
	Error   int `json:"error"`
	Current int `json:"current"`
}

// Jump asks the editor to put the cursor on a line, each time that Count changes.
type Jump struct {
	Line  int `json:"line"`
	Count int `json:"count"`
}

// Editor shows code that can be changed.
func Editor(state EditorState, typed func(code string)) view.Part {
	written, _ := json.Marshal(state) // texts and numbers cannot fail
	return view.Element{Tag: "code-editor", Attributes: map[string]string{"state": string(written)}, OnEdit: typed}
}
