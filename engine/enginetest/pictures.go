package enginetest

import (
	"fmt"
	"strings"
	"testing"

	"robotworld/engine"
)

// Pictures runs each txtar file that matches pattern as a test of one rule.
//
// Its input is the parts "before" (board text), "link" (other keys, optional)
// and "moves" (tokens; white space is ignored). It must result in "after" (a
// [Picture], the status and turn, and what details adds) and "messages" (the
// notices, then a line for each move, refused ones too, then the verdict).
func Pictures(t *testing.T, game engine.Game, pattern string, details func(engine.World) string) {
	t.Helper()
	eachFile(t, pattern, func(t *testing.T, file caseFile) {
		link, _ := file.part("link")
		link = strings.TrimSpace(link)
		if board, ok := file.part("before"); ok {
			link += "&" + engine.BoardSetup(board).String()
		}
		session := Open(t, game, link)
		messages := append([]string{}, session.Notices()...)
		moves, _ := file.part("moves")
		for moves = strings.Join(strings.Fields(moves), ""); moves != ""; {
			action, rest, err := session.Rules().ReadMove(moves)
			if err != nil {
				t.Fatal(err)
			}
			messages = append(messages, play(session, action))
			moves = rest
		}
		state := session.State()
		if verdict := state.Verdict(); verdict != "" {
			messages = append(messages, verdict)
		}
		file.expect("after", position(session)+details(state.World))
		file.expect("messages", strings.Join(messages, "\n")+"\n")
	})
}

func play(session *engine.Session, action engine.Action) string {
	if err := session.Play(action); err != nil {
		return fmt.Sprintf("%s: refused: %v", action.Token(), err)
	}
	return strings.TrimSpace(action.Token() + ": " + session.Story(session.State().Turn))
}

func position(session *engine.Session) string {
	state := session.State()
	return fmt.Sprintf("%s%s at turn %d\n", Picture(session.Rules(), state.World), state.Status(), state.Turn)
}
