package link

import (
	"fmt"
	"strconv"
	"strings"

	"robotworld/engine"
)

// Number reads a key that holds a whole number from least to most. It returns usual if the key has no value.
func (l Link) Number(key engine.Key, least, most, usual int) (int, error) {
	text := strings.TrimSpace(l.Get(key))
	if text == "" {
		return usual, nil
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < least || number > most {
		return usual, fmt.Errorf("%s needs a whole number from %d to %d, not %s", key, least, most, engine.Quote(text))
	}
	return number, nil
}
