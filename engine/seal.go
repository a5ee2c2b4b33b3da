package engine

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
)

// ErrDamaged refuses a save that differs from what was written.
var ErrDamaged = errors.New("it is cut short or garbled")

// Seal writes fields as a link's fragment with a checksum in front. Saves are
// sealed, because most cuts of a record are valid records of another game.
func Seal(fields Fields) string {
	text := fields.String()
	return checksum(text) + "&" + text
}

// Unseal reads what [Seal] wrote.
func Unseal(sealed string) (Fields, error) {
	if len(sealed) > MaxLinkBytes {
		return nil, ErrLinkTooLong
	}
	sum, text, _ := strings.Cut(sealed, "&")
	if sum != checksum(text) {
		return nil, ErrDamaged
	}
	return ParseFields(text)
}

func checksum(text string) string {
	return fmt.Sprintf("%s=%08x", SumKey, crc32.ChecksumIEEE([]byte(text)))
}
