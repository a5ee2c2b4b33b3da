package saves

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
)

// The sorts of item in the store. Each key begins with its sort and a colon.
const (
	gameSort  = "game"
	draftSort = "draft"
	copySort  = "copy" // of a note
	noteSort  = "note" // a plain note, as earlier releases wrote it

	copyPrefix    = copySort + ":"
	notePrefix    = noteSort + ":"
	receiptPrefix = "taken:" // see [Library.takeOver]
)

// saveKey says enough about a game or draft to find it without reading it. It
// ends in a digest of the text, so one key never has two texts. That is why
// tabs need no lock: removing a key can only remove the text that was seen there.
type saveKey struct {
	sort  string
	link  string // a digest of the site and link whose autosave it is; "" for none
	start string // a digest of the game's first position
	at    int64  // when it was saved, in milliseconds
	text  string // a digest of the save
}

func (k saveKey) String() string {
	return strings.Join([]string{k.sort, k.link, k.start, strconv.FormatInt(k.at, 10), k.text}, ":")
}

func readKey(key string) (saveKey, bool) {
	parts := strings.Split(key, ":")
	if len(parts) != 5 || parts[0] != gameSort && parts[0] != draftSort {
		return saveKey{}, false
	}
	at, err := strconv.ParseInt(parts[3], 10, 64)
	return saveKey{sort: parts[0], link: parts[1], start: parts[2], at: at, text: parts[4]}, err == nil
}

func newestFirst(a, b saveKey) int {
	return cmp.Or(cmp.Compare(b.at, a.at), cmp.Compare(a.link, b.link), cmp.Compare(a.text, b.text))
}

// digest returns a short name for a text. Stored keys are made of it, so it must never change.
func digest(text string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash never fails to write
	return fmt.Sprintf("%016x", hash.Sum64())
}
