package builder

import (
	"fmt"
	"slices"

	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/own"
)

// drawing is the place, in a teacher's own exercise, of the board that is in the editor.
type drawing struct {
	taskID string
	role   own.Role
	index  int // among the drawn boards; past their end for a new one
}

func (s *exerciseScreen) drawnList(drawn []string) view.Part {
	var rows []view.Part
	for i, text := range drawn {
		name := fmt.Sprint("Board ", i+1)
		edit := view.Command{
			Action: "edit-board", Label: name, Detail: "Open it in the editor", Board: s.pictureOf(text),
			Run: func() { s.draw(i, text) },
		}
		remove := view.IconButton("remove-board", "delete", "Remove "+name, func() {
			before := s.task.Exercise
			s.setBoards(slices.Delete(slices.Clone(drawn), i, i+1))
			s.builder.say("Removed " + name + ".")
			s.builder.undo = func() {
				s.task.Exercise = before
				s.builder.changed(name + " is back.")
			}
		})
		remove.Once = true
		rows = append(rows, view.NewBox("items", edit, remove))
	}
	return view.NewBox("saves", rows...)
}

func (s *exerciseScreen) pictureOf(text string) *view.BoardPicture {
	if symbols, err := s.role.Read(text); err == nil && s.pictures[text] == nil {
		s.pictures[text] = smallPicture([]exercises.Board{exercises.NewBoard(s.role.Game, "", symbols)})
	}
	return s.pictures[text]
}

func (s *exerciseScreen) showDrawnBoards() {
	draw := view.Command{Detail: "The editor begins with an example."}
	draw.Run = func() { s.draw(own.MostDrawn, s.role.Sketch) }
	suits := func(board link.Link) bool {
		_, err := s.role.Read(board.Board())
		return err == nil
	}
	s.builder.sources().showDrawnBoards(draw, suits, func(board link.Link) { s.putBoard(own.MostDrawn, board.Board()) })
}

func (s *exerciseScreen) draw(index int, text string) {
	board := link.Link{}.Deal(s.role.Game, engine.BoardSetup(text))
	s.builder.page.DrawFor(drawing{s.task.ID, s.role, index}, board)
}

// putBoard changes a drawn board, or adds one.
func (s *exerciseScreen) putBoard(index int, text string) {
	drawn := own.DrawnBoards(s.keys())
	switch same := slices.Index(drawn, text); {
	case same >= 0:
		s.builder.say(fmt.Sprintf("The exercise has that already, as board %d.", same+1))
	case index < len(drawn):
		drawn[index] = text
		s.setBoards(drawn)
	default:
		s.setBoards(append(drawn, text))
	}
}

func (s *exerciseScreen) setBoards(drawn []string) {
	s.change(func(keys engine.Fields) {
		own.SetDrawnBoards(keys, drawn)
		setNeed(keys, s.number(own.NeedKey, 0), len(drawn))
	})
}
