package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"robotworld/engine/urltext"
)

// MaxLinkBytes is the longest link, save or game file that is read.
const MaxLinkBytes = 256 << 10

// ErrLinkTooLong refuses a link past [MaxLinkBytes].
var ErrLinkTooLong = errors.New("the link is longer than the limit of 256 KiB")

// Fields are the keys and values of a link's fragment.
type Fields map[string]string

// ParseFields reads text that is written like a query string. Of a repeated
// key the last counts. A broken percent escape stays as it is written, unless
// it stands outside any pair or in the value of one of the exact keys. That is
// an error, which comes with the fields that could be read.
func ParseFields(text string, exact ...string) (Fields, error) {
	if len(text) > MaxLinkBytes {
		return nil, ErrLinkTooLong
	}
	fields := Fields{}
	var err error
	for pair := range strings.SplitSeq(text, "&") {
		rawKey, rawValue, hasValue := strings.Cut(pair, "=")
		key, keyErr := urltext.Unescape(rawKey)
		value, valueErr := urltext.Unescape(escapeStrayPercents(rawValue, slices.Contains(exact, key)))
		switch broken := valueErr != nil || keyErr != nil && !hasValue; {
		case broken && err == nil:
			const message = "the link has a %% sign without two hex digits after it, in %s; it may be cut short"
			err = fmt.Errorf(message, Quote(pair))
		case !broken && key != "":
			fields[key] = value
		}
	}
	return fields, err
}

func escapeStrayPercents(value string, exact bool) string {
	if exact {
		return value
	}
	parts := strings.Split(value, "%")
	for i, part := range parts[1:] {
		if len(part) < 2 || strings.Trim(part[:2], "0123456789abcdefABCDEF") != "" {
			parts[i+1] = "25" + part
		}
	}
	return strings.Join(parts, "%")
}

// readable undoes escapes that a fragment does not need, and that would triple a board's length.
var readable = strings.NewReplacer("%2F", "/", "%2C", ",", "%40", "@", "%2A", "*")

// String writes the fields as [ParseFields] reads them: the leading keys first,
// the others by name, and the long ones last, where a cut does least harm.
func (f Fields) String() string {
	// In this order, no cut can keep the seed but lose the rules.
	leading := namesOf(GameKey, VersionKey, EndKey, RulesKey, SeedKey, TurnsKey)
	trailing := namesOf(BoardKey, MovesKey, RedoKey)
	middle := slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(key string) bool {
		return slices.Contains(leading, key) || slices.Contains(trailing, key)
	})
	var pairs []string
	for _, key := range slices.Concat(leading, middle, trailing) {
		if value, ok := f[key]; ok {
			pairs = append(pairs, urltext.Escape(key)+"="+readable.Replace(urltext.Escape(value)))
		}
	}
	text := strings.Join(pairs, "&")
	// Mail and chat programs take punctuation at the end of a link for their own.
	if last := len(text) - 1; last >= 0 && strings.ContainsAny(text[last:], ".,*_~-") {
		text = fmt.Sprintf("%s%%%02X", text[:last], text[last])
	}
	return text
}
