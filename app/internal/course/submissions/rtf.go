package submissions

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// textOfRTF leaves out the commands of an RTF file, and the groups that hold no words.
func textOfRTF(rtf string) string {
	var text strings.Builder
	depth := 0
	hiddenFrom := 0 // the depth of the group that is left out, or 0
	for rtf != "" {
		piece, command := nextOfRTF(rtf)
		rtf = rtf[len(piece):]
		switch {
		case piece == "{":
			depth++
		case piece == "}":
			if depth == hiddenFrom {
				hiddenFrom = 0
			}
			depth--
		case hiddenFrom > 0:
		case slices.Contains(hiddenGroups, command) && !strings.HasPrefix(rtf, `\fldinst`):
			hiddenFrom = depth
		case command == "":
			text.WriteString(strings.TrimRight(piece, "\r\n"))
		case command == "'": // a byte in hexadecimal
			code, _ := strconv.ParseUint(piece[len(`\'`):], 16, 8)
			text.WriteRune(rune(code))
		default:
			text.WriteString(rtfSigns[command])
		}
	}
	return withoutFields(text.String())
}

var (
	hiddenGroups = strings.Fields("* fonttbl colortbl stylesheet info pict")
	rtfSigns     = map[string]string{
		"par": "\n", "line": "\n", "row": "\n", "\n": "\n", "\r": "\n", "tab": " ", "cell": " ", "~": " ",
		`\`: `\`, "{": "{", "}": "}", "_": "-",
	}
	rtfCommand = regexp.MustCompile(`^\\(?:([a-z]+)(?:-?\d+)? ?|(')..|(?s:(.))|$)`)
)

// nextOfRTF returns the brace, the command or the run of words that rtf begins with.
func nextOfRTF(rtf string) (piece, command string) {
	if rtf[0] == '\\' {
		parts := rtfCommand.FindStringSubmatch(rtf[:min(len(rtf), 64)])
		return parts[0], parts[1] + parts[2] + parts[3]
	}
	if end := strings.IndexAny(rtf, "\\{}\r\n"); end >= 0 {
		return rtf[:max(1, end)], ""
	}
	return rtf, ""
}
