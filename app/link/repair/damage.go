// Package repair undoes what mail, chat and HTML do to a link.
//
// [Fragment] mends one link. [Lines] finds the links in a pasted text, and
// [Reader] reads a word that may be wrapped anywhere. What cannot be part of a
// link is taken out. What may be part of it is only doubted.
//
// All of them work from the tables in damage.go, so a newly met kind of damage
// is added there. The tables are plain data: a variable that is set by a call
// would bring its code into programs that never use it.
package repair

// What stands around a link in a sentence.
const (
	// Spaces stand between words.
	Spaces = " \t\n" + noBreakSpace + "\u3000"
	// Separators stand between a name and a link.
	Separators = Spaces + ",;:|"
	// Openers are the quotes and brackets before a link.
	Openers = "\"'`([<“‘«„"
	// Closers are the quotes and brackets after a link.
	Closers = "\"'`)]>”’»"

	noBreakSpace = "\u00a0"
	// One link by itself may also be *bold* or „German“. In a list, these signs may belong to a name.
	allOpeners = Openers + "*"
	allClosers = Closers + "*“"

	stops = ".,;:!?"
	// punctuation is all that a sentence may put right after a link.
	punctuation = stops + "…_~ " + noBreakSpace + allClosers
	// listPunctuation is the part of that which is taken off a link in a list.
	listPunctuation = Separators + ".!?'’"

	// neverTyped end even a link that was typed by hand.
	neverTyped = "\t\"<>"
	// neverSent are in no link that the page gives out.
	neverSent = neverTyped + "|;“”»`"
)

// Ellipsis ends a link that an editor shows only the beginning of.
const Ellipsis = "…"

// What begins the address in front of a link.
var (
	schemes = []string{"https://", "http://", "file://"}
	// schemeNames are enough inside a mail scanner's address, where the rest may be damaged.
	schemeNames = []string{"http", "file"}
)

// The ways in which the signs of a link arrive.
var (
	ampersands = []string{htmlAmpersand, htmlAmpersandInAddress, "&#38;", "&#038;"}
	equalSigns = []string{"%253D", "%253d", "%3D", "%3d", mailEqualSign, "&#61;", "&#x3D;", "="}
	// ownEscapes are punctuation that no browser escapes. So the link's maker did, and it belongs to the link.
	ownEscapes = []string{"%2E", "%2C", "%21", "%29", "%3F", "%3A", "%3B", "%2A", "%5F", "%7E", "%27", "%5D"}
)

const (
	htmlAmpersand          = "&amp;"
	htmlAmpersandInAddress = "&amp%3B"
	escapedAmpersand       = "%26"
	escapedHash            = "%23"

	// A mail's source escapes each =, and puts one at the end of a line that it has wrapped.
	mailEqualSign = "=3D"
	mailLineBreak = "=\n"
)

// invisibles are what programs add to wrap a line or to set its direction.
var invisibles = []struct{ plain, escaped string }{
	{"\u00ad", "%C2%AD"},    // soft hyphen
	{"\u200b", "%E2%80%8B"}, // zero-width space
	{"\u200e", "%E2%80%8E"}, // left-to-right mark
	{"\u200f", "%E2%80%8F"}, // right-to-left mark
	{"\u202a", "%E2%80%AA"}, // left-to-right embedding
	{"\u202b", "%E2%80%AB"}, // right-to-left embedding
	{"\u202c", "%E2%80%AC"}, // end of an embedding or override
	{"\u202d", "%E2%80%AD"}, // left-to-right override
	{"\u202e", "%E2%80%AE"}, // right-to-left override
	{"\u2060", "%E2%81%A0"}, // word joiner
	{"\u2066", "%E2%81%A6"}, // left-to-right isolate
	{"\u2067", "%E2%81%A7"}, // right-to-left isolate
	{"\u2068", "%E2%81%A8"}, // isolate of either direction
	{"\u2069", "%E2%81%A9"}, // end of an isolate
	{"\ufeff", "%EF%BB%BF"}, // byte order mark
}

// How long lines are wrapped.
const (
	narrowestWrap = 70
	widestWrap    = 80
	// quoteSign begins each line of a mail that is being answered.
	quoteSign = ">"
)

// gaps are what wrapping puts into a long word, besides tags and invisibles.
var gaps = []string{
	" ", "\n", "\r", "\t", noBreakSpace, quoteSign, mailLineBreak, "=\r\n",
	"&gt;", "&nbsp;", "&shy;", "&#8203;", // in HTML
	"%20", "%0A", "%0D", // in an address
}
