package editor

import (
	"strconv"

	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// manyBrushes is how many fit a phone at their full size.
const manyBrushes = 21

// Content describes the screen.
func (e *Editor) Content() view.Content {
	picture := scene.New(e.rules.Game, e.draft.Board())
	if e.cursor != nil {
		picture.PointAt(*e.cursor)
	}
	return view.Content{
		Class: "editing", Caption: "Board editor", Scene: picture, UnderBoard: e.palette(), Side: e.workbench(),
	}
}

// Commands lists what can be asked for, in the order of the toolbar.
func (e *Editor) Commands() []view.Command {
	return []view.Command{
		{Action: "play", Label: "Play", Icon: "play", Place: view.Bar, Primary: true, Run: e.play},
		{
			Action: "edit", Label: "Edit", Icon: "edit", Place: view.WideBar,
			Pressed: view.Pressed(true), Run: func() { e.messages.Say(directions) },
		},
		{
			Action: "undo", Label: "Undo", Icon: "undo", Keys: "U", Place: view.Bar,
			Disabled: !e.draft.CanUndo(), Run: func() { e.change(undoing, e.draft.Undo) },
		},
		{
			Action: "redo", Label: "Redo", Icon: "redo", Keys: "Y", Place: view.WideBar,
			Disabled: !e.draft.CanRedo(), Run: func() { e.change(undoing, e.draft.Redo) },
		},
		{Action: "clear", Label: "Clear", Icon: "erase", Place: view.WideBar, Run: e.clear},
		{Action: "embed-board", Label: "Embed", Icon: "embed", Place: view.Bar, Site: true, Run: e.page.Embed},
		{Action: "leave", Label: "Leave", Icon: "close", Place: view.Bar, Run: e.page.Leave},
		{
			Action: "from-game", Label: "Start from the game on screen", Icon: "restart", Place: view.Menu,
			Run: func() { e.page.AllowSeeing(func() { e.replace(e.rules.Version, e.sketch) }) },
		},
	}
}

func (e *Editor) clear() {
	symbols := e.draft.Symbols()
	e.replace(e.draft.Version(), grid.Filled(symbols.Width(), symbols.Height(), grid.Empty))
}

// brushes lists what can be painted, with the eraser last.
func (e *Editor) brushes() []engine.Kind {
	palette := e.draft.Palette()
	return append(palette.Drawable(), engine.Kind{Label: "empty", Symbol: palette.Blank, Drawable: true})
}

func (e *Editor) palette() view.Part {
	palette := view.Box{Class: "palette", Label: "Pieces to paint"}
	for _, kind := range e.brushes() {
		brush := view.Command{
			Action: "brush", Label: kind.Label, Tip: kind.Label, Picture: view.SpriteOf(e.rules.Game, kind.Name),
			Pressed: view.Pressed(kind.Symbol == e.brush), Run: func() {
				e.brush = kind.Symbol
				e.messages.Say("Painting with: " + kind.Label + ".")
			},
		}
		if kind.Name == "" {
			brush.Icon = "erase"
		}
		palette.Parts = append(palette.Parts, brush)
	}
	if len(palette.Parts) > manyBrushes {
		palette.Class += " many"
	}
	return palette
}

func (e *Editor) workbench() view.Part {
	width := strconv.Itoa(e.draft.Symbols().Width())
	height := strconv.Itoa(e.draft.Symbols().Height())
	side := func(label, value string, onChange func(string)) view.Field {
		return view.Field{
			Label: label, Type: "number", Min: grid.MinSide, Max: grid.MaxSide, Value: value, OnChange: onChange,
		}
	}
	verdict := view.Text{Class: "verdict", Text: e.verdict, Live: true}
	if !e.playable {
		verdict.Class = "verdict doubtful"
	}
	download := view.Command{Action: "download-board", Label: "Download", Icon: "download", Run: func() {
		e.page.Download(fileStem(e.rules.Game)+".txt", e.draft.Text())
	}}
	return view.Panel{Class: "workbench", Label: "Board", Parts: []view.Part{
		view.NewBox("", verdict, view.ProgressOf(&e.assessing, "Searching…", e.stopAssessing)),
		view.Row(
			side("Width", width, func(value string) { e.resize(value, height) }),
			side("Height", height, func(value string) { e.resize(width, value) })),
		view.Row(view.FilePicker{Label: "Open", OnPick: e.openFirstFile}, download),
		e.versionChoice(),
		view.Field{Label: "The board as text", Class: "board-text", Value: e.text, Lines: 8, OnInput: e.typed,
			OnChange: func(string) { e.draft.EndStroke() }},
	}}
}
