package engine

import (
	"errors"
	"fmt"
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

// readable are signs that a fragment need not escape. To do so would triple a board's length.
const readable = "/,@*"

// The keys that [Fields.String] writes first and last. In this order, no cut can keep the seed but lose the rules.
var (
	leadingKeys  = namesOf(GameKey, VersionKey, EndKey, RulesKey, SeedKey, TurnsKey)
	trailingKeys = namesOf(BoardKey, MovesKey, RedoKey)
)

// String writes the fields as [ParseFields] reads them: the leading keys first,
// the others by name, and the long ones last, where a cut does least harm.
func (f Fields) String() string {
	middle := make([]string, 0, len(f))
	for key := range f {
		if !slices.Contains(leadingKeys, key) && !slices.Contains(trailingKeys, key) {
			middle = append(middle, key)
		}
	}
	slices.Sort(middle)
	pairs := make([]string, 0, len(f))
	for _, key := range slices.Concat(leadingKeys, middle, trailingKeys) {
		if value, ok := f[key]; ok {
			pairs = append(pairs, urltext.Escape(key)+"="+urltext.EscapeBut(value, readable))
		}
	}
	text := strings.Join(pairs, "&")
	// Mail and chat programs take punctuation at the end of a link for their own.
	if last := len(text) - 1; last >= 0 && strings.ContainsAny(text[last:], ".,*_~-") {
		text = fmt.Sprintf("%s%%%02X", text[:last], text[last])
	}
	return text
}
