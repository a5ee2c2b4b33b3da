package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/exercises/game"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

var rules = engine.Record{Game: robots.Game{}, Version: game.RulesVersion}

// Subject is RobotWars, so that the keys which the player has chosen for it work here too.
func (s *Screen) Subject(under screen.Subject) screen.Subject {
	under.Rules = rules
	return under
}

// Commands lists the buttons under the board.
func (s *Screen) Commands() []view.Command {
	inTurn := func(do func()) func() { return func() { s.inTurn(do) } }
	return []view.Command{
		{
			Action: "new", Label: "New game", Icon: "new", Keys: "N", Place: view.Bar, Once: true,
			Primary: s.start != nil && !s.now.Playing(), Run: inTurn(s.newGame),
		},
		{
			Action: "undo", Label: "Undo", Icon: "undo", Keys: "U", Place: view.Bar,
			Disabled: s.turn() == 0, Run: inTurn(s.undo),
		},
		{
			Action: "restart", Label: "Restart", Icon: "restart", Place: view.Bar,
			Disabled: s.start == nil, Run: inTurn(s.restart),
		},
	}
}

// Content has no Scene until the student's game has shown a board.
func (s *Screen) Content() view.Content {
	progress := view.ProgressOf(&s.session.Worker, "Running your code…", s.cancel)
	content := view.Content{Caption: "Your own game", Side: view.NewBox("", s.failurePart(), progress)}
	if s.start != nil {
		content.Scene = s.picture()
		content.UnderBoard = view.NewBox("facts",
			view.Fact{Name: "Turn", Value: strconv.Itoa(s.turn())}, view.Fact{Name: "Status", Value: s.now.Status})
	}
	return content
}

func (s *Screen) failurePart() view.Part {
	if s.failure == nil {
		return nil
	}
	file := s.setup.Step.File.Name
	header := view.NewBox("pane-header",
		view.Heading("Your game has stopped"), display.Place(file, s.failure.Fault, s.setup.GoTo))
	part := view.NewBox("check-result error", header, display.Explanation(*s.failure))
	part.Hooks = map[string]string{"play-error": strconv.Itoa(display.LineIn(file, s.failure.Fault))}
	return part
}

func (s *Screen) squares() grid.Grid[engine.Square] { return game.BoardOf("", s.now.Rows).Squares }

func (s *Screen) picture() *scene.Scene {
	picture := scene.New(rules.Game, s.squares())
	picture.Hooks["game"] = rules.Game.Name()
	picture.Hooks["turn"] = strconv.Itoa(s.turn())
	picture.Hooks["status"] = s.now.Status
	mover, shows := s.mover()
	picture.Focus = mover
	if s.hasTwoPlayers() {
		picture.Hooks["mover"] = strconv.Itoa(s.moverIndex() + 1)
	}
	if !shows || !s.now.Playing() {
		return picture
	}
	if s.hasTwoPlayers() {
		picture.Mark(mover, scene.Mover)
	}
	for _, d := range grid.Directions() {
		at := mover.Step(d)
		if at == mover || picture.Squares.Contains(at) && isFree(picture.Squares.At(at)) {
			picture.Mark(at, scene.Reach)
		}
	}
	if aim := s.pointer.aim; aim != nil && aim.KingSteps(mover) <= 1 {
		picture.Mark(*aim, scene.Aim)
	}
	return picture
}

func isFree(square engine.Square) bool { return square.Top() == "" || square.Top() == "portal" }

var playerKinds = [...]string{"player", "player2"}

func (s *Screen) hasTwoPlayers() bool {
	return slices.ContainsFunc(s.start, func(row string) bool { return strings.Contains(row, "P") })
}

func (s *Screen) moverIndex() int {
	if s.hasTwoPlayers() {
		return s.turn() % len(playerKinds)
	}
	return 0
}

// mover finds the player whose turn it is on the student's board.
func (s *Screen) mover() (at grid.Point, shows bool) {
	kind := playerKinds[s.moverIndex()]
	for p, square := range s.squares().All() {
		if square.Top() == kind {
			return p, true
		}
	}
	return grid.Point{}, false
}

// tellOf says what the game has made of a move.
func (s *Screen) tellOf(move game.Move) string {
	told := fmt.Sprintf("Turn %d: %s.", s.turn(), move.Call())
	if !s.now.Moved {
		told = fmt.Sprintf("Your game refused %s.", move.Call())
	}
	mover, shows := s.mover()
	switch {
	case s.now.Status == string(engine.Won):
		return told + " You win!"
	case s.now.Status == string(engine.Lost):
		return told + " You lose."
	case s.hasTwoPlayers():
		return fmt.Sprintf("%s Player %d is to move.", told, s.moverIndex()+1)
	case shows:
		return fmt.Sprintf("%s You are at (%d, %d).", told, mover.X, mover.Y)
	default:
		return told
	}
}
