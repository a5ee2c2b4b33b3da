package enginetest

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"testing"

	"robotworld/engine"
)

// Pinned checks a file of whole games, which holds a released version still.
//
// Each line is a link, a space, and a digest of every turn: the board with its
// hit points, the dice, the status, and what details adds (it may be nil).
// Blank lines and lines that begin with "//" are passed over. The -fill flag
// adds the digest to a line that has only a link, and never changes one.
func Pinned(t *testing.T, game engine.Game, path string, details func(engine.World) string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(text), "\n")
	games := 0
	for i, line := range lines {
		if strings.TrimSpace(line) == "" || strings.HasPrefix(line, "//") {
			continue
		}
		games++
		link, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		got, err := digest(game, link, details)
		switch {
		case err == nil && want == "" && *fill:
			lines[i] = link + " " + got
		case got != want || err != nil:
			t.Errorf("%s:%d: %v\n%s", path, i+1, errors.Join(difference(got, want), err), link)
		}
	}
	if games == 0 {
		t.Fatalf("%s holds no game", path)
	}
	if *fill {
		if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

// digest replays a link and keeps a running checksum of its turns. It returns
// one letter of that sum for each turn, from turn 0, then a colon and the whole
// sum. The sum finds a change, and the letters say where it began.
func digest(game engine.Game, link string, details func(engine.World) string) (string, error) {
	record, err := readRecord(game, link)
	if err != nil {
		return "", err
	}
	session, err := engine.Open(record.Start(), engine.Unpaced)
	if err != nil {
		return "", err
	}
	var trail, turn []byte
	var sum uint32
	state := session.State()
	for moves := record.Moves; ; {
		turn = appendState(turn[:0], state)
		if details != nil {
			turn = append(turn, details(state.World)...)
		}
		sum = crc32.Update(sum, crc32.IEEETable, turn)
		trail = append(trail, letters[sum%uint32(len(letters))])
		if moves == "" {
			return fmt.Sprintf("%s:%08x", trail, sum), nil
		}
		var action engine.Action
		action, moves, err = record.Rules().ReadMove(moves)
		if err == nil {
			state, _, err = engine.Step(state, action)
		}
		if err != nil {
			return string(trail), &engine.MoveError{Number: len(trail), Err: err}
		}
	}
}

// appendState spells a state without fmt, which would take most of the test's time.
func appendState(bytes []byte, state engine.State) []byte {
	board := state.World.Board()
	player := state.World.Player()
	nextRoll := state.Dice.Roll(1 << 30) // of a copy of the dice
	bytes = append(bytes, state.Status()...)
	for _, n := range []int{nextRoll, board.Width(), player.X, player.Y} {
		bytes = binary.AppendVarint(bytes, int64(n))
	}
	for y := range board.Height() {
		for _, square := range board.Row(y) {
			end := byte(',')
			if square.Remembered {
				end = ';'
			}
			bytes = append(append(bytes, square.Kinds...), end)
			bytes = binary.AppendVarint(bytes, int64(square.HP))
			bytes = binary.AppendVarint(bytes, int64(square.MaxHP))
		}
	}
	return bytes
}

// difference says where two digests part. One letter in 64 is equal by chance,
// so the change may have begun a little earlier.
func difference(got, want string) error {
	if want == "" {
		return errors.New("the game has no digest; go test -fill adds it")
	}
	turn := 0
	for turn < min(len(got), len(want)) && got[turn] == want[turn] && got[turn] != ':' {
		turn++
	}
	lastTurn := strings.Index(want, ":") - 1
	return fmt.Errorf("the game has changed at turn %d, or just before", min(turn, lastTurn))
}
