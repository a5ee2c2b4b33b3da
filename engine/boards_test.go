package engine_test

import (
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

// What board text means is each game's affair, but the manual promises it in one place.
func TestBoardTextOfBothGames(t *testing.T) {
	robots := robots.Game{}
	rogue := rogue.Game{}
	for _, c := range []struct {
		game        engine.Game
		board, want string // want is the picture and its notices, or the refusal
	}{
		{robots, "@prd/f*o#/. ..", "|@PRD||F*O#||    |"},
		{robots, "@AG/.../..R", "|@  ||   ||  R|Unknown symbols were read as empty squares: 'A' (1), 'G' (1)."},
		{robots, ".../.../..R", "the board has no player; put an @ on it"},
		{robots, "P../.../..R", "the board has no player; put an @ on it"},
		{robots, "@../.../...", "the board has no robot; put an R, D or F on it"},
		{robots, "Title\n3 3\n@.p\n...\nRP.",
			"line 5, column 2: too many players; a board has one @ and at most one P"},
		{rogue, "@rslc/.g)]!/a*#~ ", "|@RSLC||.G)]!||A*#~ |"},
		{rogue, "###/R A/##*",
			"|###||R@A||##*|The map has no player, so he starts on the first free square: column 2, row 2."},
		{rogue, "@ */###/###", "|@ *||###||###|The map has no amulet, so any exit is open."},
		{rogue, "@ A/###/###", "|@ A||###||###|The map has no exit, so it can be played but not won."},
		{rogue, "\n@ A\n##@\n##*", "line 3, column 3: too many players; a Rogue map has only one @"},
	} {
		var got string
		s, err := engine.Open(engine.NewRecord(c.game, engine.BoardSetup(c.board), "0"), engine.Unpaced)
		if err != nil {
			got = err.Error()
		} else {
			picture := enginetest.Picture(s.Rules(), s.State().World)
			got = strings.ReplaceAll(picture, "\n", "") + strings.Join(s.Notices(), " ")
		}
		if got != c.want {
			t.Errorf("%s %q\n got %s\nwant %s", c.game.Name(), c.board, got, c.want)
		}
	}
}
