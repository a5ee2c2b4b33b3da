package assignment

import (
	"robotworld/app/view"
	"robotworld/engine"
)

// Pictures keeps the small pictures of tasks' boards, so that each is made only once.
type Pictures map[string]*view.BoardPicture

// Of returns the picture of a task's start, or nil if it has none that can be dealt.
// Where each student has their own board, it is an example that is nobody's.
func (p Pictures) Of(task Task) *view.BoardPicture {
	picture, known := p[task.boards()]
	if known || task.IsCode() {
		return picture
	}
	if session, err := engine.Open(task.example(), engine.Unpaced); err == nil {
		picture = view.NewBoardPicture(session.Game(), session.Start().World)
	}
	p[task.boards()] = picture
	return picture
}
