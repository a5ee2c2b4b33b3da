package savedgames

import (
	"errors"

	"robotworld/app/internal/editor"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/work"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// longGame is the number of turns from which a game's preview waits for those of the shorter games.
const longGame = 1000

// preview is what a row can show only after its game has been replayed.
type preview struct {
	picture *view.BoardPicture // nil if the save cannot be replayed
	facts   []string           // the level or wave, and the score
}

// makePreviews fills in the rows that are shown, in the background.
func (l *list) makePreviews() {
	work.Run(l.dialog.loop, &l.previewing, func(pace engine.Pace) (bool, error) {
		for _, long := range []bool{false, true} {
			for i, save := range l.all[:l.rows.Shown()] {
				if _, done := l.previews[i]; done || !long && save.Link.Record.Turns >= longGame {
					continue
				}
				made, err := newPreview(l.dialog.games, save, pace)
				if errors.Is(err, work.ErrStopped) {
					return false, err
				}
				l.previews[i] = made
				l.rows.Refresh(i)
			}
		}
		return true, nil
	}, func(bool, error) {})
}

func newPreview(games play.Games, save saves.Save, pace engine.Pace) (preview, error) {
	if err := pace(0, 1); err != nil || save.Err != nil {
		return preview{}, err
	}
	if save.IsDraft() {
		return preview{picture: editor.DraftPicture(games, save)}, nil
	}
	record := save.Link.Record
	record.Redo = ""
	session, err := engine.Open(record, pace)
	if err != nil {
		return preview{}, err
	}
	world := session.State().World
	made := preview{picture: view.NewBoardPicture(record.Game, world)}
	if stage := games.Profile(record).Stage; stage != nil {
		made.facts = append(made.facts, stage(world))
	}
	if world.HasScore() {
		made.facts = append(made.facts, engine.Count(world.Score(), "point"))
	}
	return made, nil
}
