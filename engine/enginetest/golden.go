package enginetest

import (
	"fmt"
	"strings"
	"testing"

	"robotworld/engine"
)

// Golden checks that the "link" part of each txtar file that matches pattern
// still leads to its "position" (a [Picture] for people) and its "hooks" (see
// [Hooks]), which the browser tests compare with the page.
func Golden(t *testing.T, game engine.Game, pattern string) {
	t.Helper()
	eachFile(t, pattern, func(t *testing.T, file caseFile) {
		link, _ := file.part("link")
		session := Open(t, game, strings.TrimSpace(link))
		file.expect("position", position(session))
		file.expect("hooks", Hooks(session.State()))
	})
}

// Hooks writes a state as the page's hooks show it: a line with the status and
// turn, then a line for each row, with "kinds:hp" for each square between commas.
func Hooks(state engine.State) string {
	var text strings.Builder
	fmt.Fprintln(&text, state.Status(), state.Turn)
	board := state.World.Board()
	for y := range board.Height() {
		var squares []string
		for _, square := range board.Row(y) {
			if square.MaxHP > 0 {
				square.Kinds += fmt.Sprint(":", square.HP)
			}
			squares = append(squares, square.Kinds)
		}
		fmt.Fprintln(&text, strings.Join(squares, ","))
	}
	return text.String()
}
