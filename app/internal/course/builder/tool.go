package builder

import (
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/codework"
	"robotworld/app/internal/course/editions"
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/course/giveout"
	"robotworld/app/internal/editor"
	"robotworld/app/internal/page"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop"
	"robotworld/app/internal/workshop/code"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
)

// tool leads to the builder, and is its [Page].
type tool struct {
	page    *page.Page
	builder *Builder // nil until it is first opened, and then kept, so that leaving it loses nothing

	step      string   // the ID of the workshop's step that the teacher came from, or ""
	drawing   *drawing // where the editor's board is to go, or nil for a task of its own
	hasEditor bool     // the editor of code has arrived
}

// Tool puts the builder on a page: its button, and the links to its drafts.
func Tool(p *page.Page) page.Tool {
	t := &tool{page: p}
	return page.Tool{Commands: t.commands, Route: t.route}
}

// commands lead to the builder. Once it has been open, the board that is being drawn can go along.
func (t *tool) commands() []view.Command {
	subject := t.page.Screens.Subject()
	commands := []view.Command{entrance.Builder(t.enter)}
	switch onTrial := t.page.Screens.Has(t.builder); {
	case subject.Homework && onTrial:
		commands = append(commands, entrance.GiveOut(func() { t.show(screen.FromPage, t.builder.giveOut) }))
	case subject.Homework:
		commands[0] = entrance.Builder(t.changeAssignment)
	case subject.Editing && t.builder != nil:
		add := view.Command{
			Action: "add-board", Label: "Add as task", Icon: "new", Place: view.UnderBoard, Site: true, Primary: true,
			Run: t.addBoard,
		}
		if t.drawing != nil {
			add.Label = "Use it"
			add.Tip = "Put this board into your exercise"
		}
		commands = append(commands, add)
	}
	return commands
}

// enter notes the step that is open, since the builder takes the place of its screen.
func (t *tool) enter() {
	open, _ := engine.ParseLink(t.page.Screens.Address().Fragment) // the page has written it
	t.show(screen.FromPage, func() { t.step = open.Get(engine.WorkshopKey) })
}

func (t *tool) route(r page.Request) (taken bool) {
	id := entrance.DraftOf(r.Link, t.page.Saves)
	if id == "" || r.From != screen.FromAddress {
		return false
	}
	t.show(r.From, func() { t.builder.openDraft(id) })
	return true
}

// changeAssignment lets a teacher change an assignment that has been given out.
func (t *tool) changeAssignment() {
	handout, _ := t.page.Screens.Subject().Handout() // homework always has one, and has written it itself
	if handout.HandedIn {
		t.show(screen.FromPage, func() { t.builder.say(engine.Sentence(errStudentsCopy.Error())) })
		return
	}
	given, _, _ := assignment.Parse(handout.Assignment, t.page.Games)
	t.show(screen.FromPage, func() { t.builder.reopen(given) })
}

func (t *tool) addBoard() {
	board, err := t.page.Screens.Subject().Handout()
	if err != nil {
		t.page.Messages.Alert("This board", err)
		return
	}
	place := t.drawing
	if place == nil {
		t.show(screen.FromPage, func() { t.builder.adder.addGame(board.Game) })
		return
	}
	text := board.Game.Board()
	if _, err := place.role.Read(text); err != nil {
		t.page.Messages.Refusal(engine.Sentence("The exercise cannot have this board: " + err.Error()))
		return
	}
	t.show(screen.FromPage, func() {
		t.builder.editExercise(place.taskID, func(s *exerciseScreen) { s.putBoard(place.index, text) })
	})
}

// show puts the builder over a game, which it offers as a task, and then calls prepare.
func (t *tool) show(from screen.Origin, prepare func()) {
	p := t.page
	p.Lobby.WithGame(func() {
		if t.builder == nil {
			t.builder = t.newBuilder()
			t.builder.openLatest()
		}
		t.step, t.drawing = "", nil
		p.Screens.PushOver(p.Lobby.Screen(), t.builder, from)
		prepare()
		p.Screens.ShowAddress()
	})
}

func (t *tool) newBuilder() *Builder {
	p := t.page
	b := &Builder{
		page: t, browser: p.Browser, games: p.Games, messages: p.Messages, dialogs: p.Dialogs, courses: courses.All(),
		store:    draftStore{p.Saves, p.Games, p.Browser.Now},
		editions: editions.Store{Saves: p.Saves, Games: p.Games, Now: p.Browser.Now},
		checks:   checks{loop: p.Browser, judge: assignment.NewJudge(p.Games), verdicts: map[string]verdict{}},
		starts:   starts{browser: p.Browser, verdicts: map[string]exercises.Verdict{}},
		code:     code.Store{Notes: p.Saves.Notes, Now: p.Browser.Now},
	}
	b.adder.builder = b
	b.summaries = summaries{p.Games, b.courses, assignment.Pictures{}, map[string]summary{}}
	return b
}

func (t *tool) OpenGame() link.Link {
	m := t.page.Lobby.Match()
	return m.Link().Start(m.Record())
}

func (t *tool) ShowAddress() {
	if t.page.Screens.Has(t.builder) {
		t.page.Screens.ShowAddress()
	}
}

func (t *tool) GiveOut(a assignment.Assignment, checkedBy *assignment.Judge) {
	giveout.Show(t.page, a, checkedBy)
}

func (t *tool) Try(a assignment.Assignment) { codework.Try(t.page, a) }
func (t *tool) Draw()                       { editor.Open(t.page) }
func (t *tool) OpenStep() string            { return t.step }
func (t *tool) Push(over screen.Screen)     { t.page.Screens.Push(over, screen.FromPage) }
func (t *tool) Back()                       { t.page.Screens.PopTo(t.builder) }
func (t *tool) Download(name, text string)  { t.page.Share.Download(name, text) }

func (t *tool) DrawFor(place drawing, board link.Link) {
	t.drawing = &place
	editor.OpenDraft(t.page, saves.Save{Link: board})
}

func (t *tool) Leave() {
	t.page.Screens.Pop()
	if t.step != "" {
		t.page.RoutePasted("#" + engine.Fields{engine.WorkshopKey.String(): t.step}.String())
	}
}

func (t *tool) WithEditor(then func()) {
	if t.hasEditor {
		then()
		return
	}
	fetched := func() {
		t.hasEditor = true
		then()
	}
	workshop.FetchEditor(t.page, fetched, func(err error) {
		if err != nil {
			t.page.Messages.Alert("The exercise", err)
		}
	})
}
