package submissions

import (
	"path"
	"slices"
	"strings"
)

// owner is the student that a file's path names.
type owner struct {
	source       Source
	name, number string
	late         bool
}

// ownerOf reads the names that the platforms give to files. Any other file is
// its folder's, if it is in one below root, and otherwise it names its student itself.
func ownerOf(file, root string) owner {
	if o, ok := moodleOwner(file); ok {
		return o
	}
	if o, ok := canvasOwner(path.Base(file)); ok {
		return o
	}
	name, _, inFolder := strings.Cut(strings.TrimPrefix(file, root), "/")
	if !inFolder {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return owner{name: tidy(name)}
}

// moodleOwner reads "Ana Núñez_2_assignsubmission_onlinetext/onlinetext.html", with or without the folder.
func moodleOwner(file string) (owner, bool) {
	before, _, found := strings.Cut(file, "_assignsubmission_")
	name := path.Base(before)
	number := ""
	if at := strings.LastIndex(name, "_"); at >= 0 && isNumber(name[at+1:]) {
		number = name[at+1:]
		name = name[:at]
	}
	return owner{source: MoodleZip, name: tidy(name), number: number}, found
}

// canvasOwner reads "nunezana_LATE_42_text.html", and "nunezana_42_7001_her file.txt" for an upload.
// With anonymous grading the name is "anon_" and a code, and there is no number.
func canvasOwner(file string) (owner, bool) {
	parts := strings.Split(file, "_")
	o := owner{source: CanvasZip}
	var name []string
	for i, part := range parts[:len(parts)-1] {
		next := parts[i+1]
		ends := next == "text.html" || next == "link.html" || isNumber(next) && i+2 < len(parts)
		switch {
		case strings.EqualFold(part, "late") && (i > 0 || next == "anon"):
			o.late = true
		case ends && isNumber(part) && name != nil:
			o.name = strings.Join(name, "_")
			o.number = part
			return o, true
		case ends && slices.Equal(name, []string{"anon"}):
			o.name = "anon_" + part
			return o, true
		default:
			name = append(name, part)
		}
	}
	return owner{}, false
}

// isClutter is true of folders, and of the files that a computer adds to an archive unasked.
func isClutter(file string) bool {
	name := path.Base(file)
	return strings.HasSuffix(file, "/") || strings.Contains(file, "__MACOSX/") || strings.HasPrefix(name, ".") ||
		strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
}

func hasEnding(file string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(file)))
}

func isTableName(file string) bool { return hasEnding(file, ".csv", ".tsv") }

func isPageName(file string) bool { return hasEnding(file, ".html", ".htm", ".webloc") }

func isTextName(file string) bool {
	return isTableName(file) || isPageName(file) || hasEnding(file, "", ".txt", ".text", ".md", ".url", ".eml")
}
