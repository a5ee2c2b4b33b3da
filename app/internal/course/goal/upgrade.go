package goal

import "strings"

// UpgradeID reads an [ID] that a course platform has kept. Earlier releases stored these four
// wordings instead. They are data, not messages: never change them, and never add to them.
func UpgradeID(stored string) string {
	if spare, found := strings.CutPrefix(stored, "win within par plus "); found {
		return "within" + spare
	}
	if wave, found := strings.CutPrefix(stored, "reach wave "); found {
		return "reach" + wave
	}
	if stored == "win within par" {
		return "within0"
	}
	return stored // "win" has stayed as it was
}
