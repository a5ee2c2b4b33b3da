package grid

import (
	"strconv"
	"strings"
)

// versionWords begin the line by which board text names the version of its game's rules.
const versionWords = "RobotWorld rules"

// Version returns the version of the rules that board text is written for: the
// number in a line such as "RobotWorld rules 2". Text without that line is version 1.
func Version(data string) int {
	_, version := cutVersionLine(Decode(data[:min(len(data), MaxTextBytes)]))
	return version
}

// VersionLine returns the line to put above a board of that version. Version 1
// gets none, so that every release can read it.
func VersionLine(version int) string {
	if version == 1 {
		return ""
	}
	return versionWords + " " + strconv.Itoa(version) + "\n"
}

// cutVersionLine leaves the version line blank, so that the other lines keep their numbers.
func cutVersionLine(text string) (rest string, version int) {
	for start := 0; start < len(text); {
		end := len(text)
		if i := strings.IndexAny(text[start:], "\n/"); i >= 0 {
			end = start + i
		}
		if version, ok := readVersionLine(text[start:end]); ok {
			return text[:start] + text[end:], version
		}
		start = end + 1
	}
	return text, 1
}

func readVersionLine(line string) (version int, ok bool) {
	words := strings.Fields(line)
	if len(words) != 3 || !strings.EqualFold(words[0]+" "+words[1], versionWords) {
		return 0, false
	}
	return ReadNumber(words[2])
}
