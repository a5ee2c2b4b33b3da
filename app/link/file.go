package link

import (
	"errors"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

const fileHeading = "RobotWorld saved game."

// File returns l as a text file that [ReadFile] opens.
func (l Link) File() string {
	return fileHeading + " To open it, choose Saved games in the menu.\n" + engine.Seal(l.fields) + "\n"
}

// IsFile reports whether data is a downloaded game or a save, even a damaged one.
func IsFile(data string) bool {
	head := grid.Decode(data[:min(len(data), headBytes)])
	return beginsWith(head, fileHeading) || beginsWith(head, engine.SumKey.String()+"=")
}

// beginsWith minds no spaces, which mail may have changed.
func beginsWith(text, start string) bool {
	return strings.HasPrefix(withoutSpace(text), withoutSpace(start))
}

func withoutSpace(text string) string {
	return strings.Join(strings.Fields(text), "")
}

// ReadFile reads a downloaded game, or any text that is a link to a game.
func ReadFile(data string, games ...engine.Game) (Link, error) {
	if len(data) > engine.MaxLinkBytes {
		return Link{}, engine.ErrLinkTooLong
	}
	text := strings.TrimSpace(grid.Decode(data))
	if !IsFile(text) {
		return ParseGame(text, games...)
	}
	if beginsWith(text, fileHeading) {
		_, text, _ = strings.Cut(text, "\n")
	}
	return Unseal(withoutSpace(text), games...) // mail may have wrapped the line
}

// ParseGame is [Parse] for a link that has to name one particular game.
func ParseGame(text string, games ...engine.Game) (Link, error) {
	l, err := Parse(text, games...)
	if err == nil && l.Record.Seed == "" {
		err = errors.New("it is not a link to one game: it has no seed or board")
	}
	return l, err
}

// Unseal reads a link that was written by [engine.Seal].
func Unseal(sealed string, games ...engine.Game) (Link, error) {
	fields, err := engine.Unseal(sealed)
	if err == nil {
		return Read(fields, games...)
	}
	// A newer release may seal in another way, and that is the better reason to give.
	if _, cause := Parse(sealed, games...); errors.Is(cause, engine.ErrTooNew) {
		return Link{}, cause
	}
	return Link{}, err
}
