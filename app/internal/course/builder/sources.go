package builder

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// errStudentsCopy keeps a hand-in from becoming a draft, since a class can be marked against a draft.
var errStudentsCopy = errors.New("a hand-in has only a student’s copy, which may be old or changed. " +
	"To change that assignment, open your own link to it")

// sources is the buttons and dialogs from which the builder gets tasks.
type sources struct{ builder *Builder }

func (b *Builder) sources() sources { return sources{b} }

// ways lists where a task can come from.
func (s sources) ways() []view.Part {
	b := s.builder
	open := b.page.OpenGame()
	way := func(action, label, detail string, run func()) view.Command {
		return view.Command{Action: action, Label: label, Detail: detail, Run: run}
	}
	var ways []view.Command
	for _, game := range b.games {
		if game.HasPar() {
			show := func() { s.showOwnBoards(game, nil) }
			ways = append(ways, way("add-own", "A board each", "Each student’s own, all with the same par.", show))
		}
		if game.Puzzles() != nil {
			ways = append(ways, way("add-puzzle", "Puzzles", "From the ladder.", func() { s.showPuzzles(game) }))
		}
	}
	addOpen := view.Command{Action: "add-open", Label: "The open game", Once: true}
	addOpen.Run = func() { b.adder.addGame(open) }
	addOpen.Detail = assignment.Task{Link: open}.Name(b.games)
	if id := b.page.OpenStep(); id != "" {
		step := coding.TaskOf(exercises.Exercise{ID: id})
		addOpen.Detail = b.summaries.of(step).about
		addOpen.Run = func() { b.adder.addOrRefuse(step) }
	}
	addDrawn := func() {
		draw := view.Command{Detail: "The editor begins with the open game.", Run: b.page.Draw}
		s.showDrawnBoards(draw, func(link.Link) bool { return true }, b.adder.addLinkOrRefuse)
	}
	addLink := func() { s.showPaste("Add a link", "A link to a game or to a step of the workshop") }
	ways = append(ways,
		addOpen,
		way("add-drawn", "A drawn board", "An earlier one, or a new one.", addDrawn),
		way("add-deal", "A new deal", "Of any game, the same for all.", s.showDeals),
		way("add-link", "A link", "To any game or step.", addLink))
	for i := range ways {
		ways[i].Disabled = b.isFull()
	}
	return view.Buttons(ways)
}

func (s sources) showDeals() {
	b := s.builder
	var deals []view.Part
	for _, game := range b.games {
		deals = append(deals, view.Command{
			Action: "deal-" + game.Rules().Name(), Label: play.NewestProfile(game).Title,
			Picture: view.SpriteOf(game.Rules(), "player"),
			Run:     b.dialogs.Closing(func() { b.adder.addLinkOrRefuse(link.Link{}.Switch(game.Rules())) }),
		})
	}
	body := func() []view.Part { return []view.Part{view.NewBox("items", deals...)} }
	b.dialogs.Push(view.Dialog{Title: "Add a new deal", Class: "menu", Body: body})
}

// showPuzzles stays open, so that several can be picked.
func (s sources) showPuzzles(game play.Game) {
	b := s.builder
	puzzles := game.Puzzles()
	b.say("")
	b.dialogs.Push(view.Dialog{Title: "Add puzzles", Class: "roomy", Body: func() []view.Part {
		var cards []view.Part
		for n, puzzle := range puzzles {
			isPuzzle := func(t assignment.Task) bool { return t.Link.Board() == puzzle.Board() }
			i := slices.IndexFunc(b.draft.Tasks, isPuzzle)
			card := view.Command{
				Action: "puzzle", Label: fmt.Sprintf("%d. %s", n+1, puzzle.Title()),
				Detail: "Par " + puzzle.Get(engine.ParKey), Pressed: view.Pressed(i >= 0),
				Board: b.summaries.pictures.Of(assignment.Task{Link: puzzle}),
			}
			if i >= 0 {
				card.Run = b.card(i).askToRemove
			} else {
				card.Run = func() { b.adder.addGame(puzzle) }
			}
			cards = append(cards, card)
		}
		footer := s.footer(view.Text{Text: b.news, Live: true}, "Done", b.dialogs.Pop)
		return []view.Part{view.NewBox("cards halves", cards...), footer}
	}})
}

func (s sources) footer(text view.Text, label string, run func()) view.Part {
	b := s.builder
	return view.NewBox("footer", view.NewBox("", text, b.adder.progress("Checking…")),
		view.Command{Action: "confirm", Label: label, Primary: true, Once: true, Run: run})
}

// ask opens a form that stays open until submit's work has succeeded.
func (s sources) ask(title, button string, fields func() []view.Part, submit func(done func(error))) {
	b := s.builder
	refusal := ""
	run := func() {
		refusal = ""
		submit(func(err error) {
			if err != nil {
				refusal = engine.Sentence(err.Error())
				return
			}
			b.dialogs.CloseAll()
		})
	}
	b.dialogs.Push(view.Dialog{Title: title, OnSubmit: run, OnClose: b.adder.stop, Body: func() []view.Part {
		return append(fields(), s.footer(view.Text{Class: "refusal", Text: refusal, Live: true}, button, run))
	}})
}

// showPaste takes a game's link as a task, and an assignment's link as the draft to go on with.
func (s sources) showPaste(title, label string) {
	b := s.builder
	pasted := ""
	s.ask(title, "OK", func() []view.Part {
		keep := func(value string) { pasted = value }
		return []view.Part{view.Field{Label: label, Value: pasted, Example: "https://…", OnInput: keep}}
	}, func(done func(error)) {
		text := link.OutOfSnippet(pasted)
		if !homework.IsLink(text, b.games) {
			b.adder.addLink(text, done)
			return
		}
		at, err := homework.Read(text, b.games)
		if at.IsHandIn() {
			err = errStudentsCopy
		}
		if err == nil {
			b.reopen(at.Assignment)
		}
		done(err)
	})
}

// showOwnBoards asks for the par and the settings of a new task, or of one to change.
func (s sources) showOwnBoards(game play.Game, old *assignment.Task) {
	b := s.builder
	const usualPar = 5
	par := play.Setting{Key: engine.ParKey.String(), Label: "Par", Usual: strconv.Itoa(usualPar)}
	settings := append([]play.Setting{par}, game.BoardSettings()...)
	values := engine.Fields{engine.GameKey.String(): game.Rules().Name()}
	button := "Add"
	if old != nil {
		values = old.Fields()
		button = "Change"
	}
	var warning view.Part
	if old != nil && b.mayHaveResults(*old) {
		warning = view.Text{Class: "refusal", Text: "This task has been given out. With another par or other " +
			"settings each student gets a new board, and their results for it will no longer count."}
	}
	for _, setting := range settings {
		values[setting.Key] = cmp.Or(values[setting.Key], setting.Usual)
	}
	s.ask("A board for each student", button, func() []view.Part {
		var fields []view.Part
		for _, setting := range settings {
			keep := func(value string) { values[setting.Key] = value }
			fields = append(fields, view.Field{Label: setting.Label, Value: values[setting.Key], OnInput: keep})
		}
		return []view.Part{
			view.Soft("Par is the fewest moves that win for sure.",
				"Each student gets a different board with exactly this par. The usual settings give 2 to 10."),
			view.NewBox("numbers", fields...),
			warning,
		}
	}, func(done func(error)) {
		isBlank := func(setting play.Setting) bool { return strings.TrimSpace(values[setting.Key]) == "" }
		switch {
		case slices.ContainsFunc(settings, isBlank): // a link would take it for the default
			done(errors.New("give a value for each setting"))
		case old == nil:
			b.adder.addLink(values.String(), done)
		default:
			b.adder.readTask(values.String(), done, func(t assignment.Task) error {
				b.draft.Tasks[old.Number-1] = t
				b.changed(fmt.Sprintf("Changed task %d.", old.Number))
				return nil
			})
		}
	})
}

// showDrawnBoards offers the editor, and the boards that have been drawn in it and suit. draw is the editor's button.
func (s sources) showDrawnBoards(draw view.Command, suits func(link.Link) bool, add func(link.Link)) {
	b := s.builder
	var boards view.PagedList
	work.Run(b.browser, &b.adder.worker, b.store.saves.List, func(all []saves.Save, _ error) { // fails only if stopped
		drafts := slices.DeleteFunc(all, func(save saves.Save) bool {
			return !save.IsDraft() || save.Err != nil || !suits(save.Link)
		})
		boards = view.PagedList{Len: len(drafts), Row: func(i int) view.Part {
			board := link.Link{}.Start(drafts[i].Link.Record)
			return view.Command{
				Action: "drawn-board", Icon: "map", Label: assignment.Task{Link: board}.Name(b.games),
				Detail: b.browser.LocalTime(drafts[i].SavedAt),
				Board:  b.summaries.pictures.Of(assignment.Task{Link: board}),
				Run:    b.dialogs.Closing(func() { add(board) }),
			}
		}}
	})
	draw.Action, draw.Icon, draw.Label = "draw", "edit", "Draw a board"
	body := func() []view.Part {
		items := view.NewBox("items", append([]view.Part{draw}, boards.Parts()...)...)
		return []view.Part{items, b.adder.progress("Going through the saves…")}
	}
	b.dialogs.Push(view.Dialog{Title: "Add a drawn board", Class: "menu", OnClose: b.adder.stop, Body: body})
}
