package submissions

import (
	"cmp"
	"path"
	"regexp"
	"strings"
	"time"
)

// owner is the student that a platform has named in a file's path.
type owner struct {
	key          string // the same for all of a student's files
	name, number string
	upload       string // Canvas's ID for the file
	attempt      string // the same for all the files of one attempt, where the platform keeps several
	ownName      string // what the student called the file
	late, blind  bool
	isPage       bool // Canvas made it, from a student's text or link
	isUnsure     bool // its name does not tell which number is the student's ID
	mayBeDate    bool // as in "links_2031_05_05.txt"
	// vote is the same for files that together show only once that the platform named them, and "" for no proof.
	vote string
}

// platforms are the ways to read a path, with the plainest first. The root is the folder that all files share.
var platforms = []struct {
	source   Source
	ownersOf func(files []file, root string) map[string]owner
}{
	{MoodleZip, oneByOne(moodleOwner)},
	{BrightspaceZip, oneByOne(brightspaceOwner)},
	{BlackboardZip, oneByOne(blackboardOwner)},
	{CanvasZip, canvasOwners},
}

// oneByOne is for a platform whose paths can each be read alone.
func oneByOne(ownerOf func(file, root string) (owner, bool)) func([]file, string) map[string]owner {
	return func(files []file, root string) map[string]owner {
		owners := map[string]owner{}
		for _, f := range files {
			if o, found := ownerOf(f.path, root); found {
				owners[f.path] = o
			}
		}
		return owners
	}
}

// findOwners returns the platform that has named at least half of the files, and whose each of those is.
// So one file whose name happens to look like a platform's decides nothing.
func findOwners(files []file) (Source, map[string]owner) {
	root := sharedFolder(files)
	for _, platform := range platforms {
		owners := platform.ownersOf(files, root)
		votes := map[string]bool{}
		isSure := false
		firstKey := ""
		for _, f := range files {
			if o, found := owners[f.path]; found {
				votes[o.vote] = true
				firstKey = cmp.Or(firstKey, o.key)
				isSure = isSure || !o.mayBeDate || o.key != firstKey
			}
		}
		delete(votes, "")
		if isSure && 2*len(votes) >= len(files) {
			return platform.source, owners
		}
	}
	return LooseFiles, nil
}

var moodleName = regexp.MustCompile(`([^/]*?)_(\d+)_assignsubmission_[a-z]*_?(.*)`)

// moodleOwner reads "Ana Núñez_2_assignsubmission_onlinetext/onlinetext.html", with or without the folder.
func moodleOwner(file, _ string) (owner, bool) {
	parts := moodleName.FindStringSubmatch(file)
	if parts == nil {
		return owner{}, false
	}
	return owner{key: parts[2], name: parts[1], number: parts[2], ownName: path.Base(parts[3]), vote: file}, true
}

var brightspaceName = regexp.MustCompile(`(?:^|/)(\d+)-\d+ ?- ([^/]+?) - ([^/]*?\d{4}[^/]*?)(?:/| - )(.+)`)

// brightspaceOwner reads "39700-2557369 - Ada Ray - May 5, 2031 1032 AM/link.txt", with or without the folder.
func brightspaceOwner(file, _ string) (owner, bool) {
	parts := brightspaceName.FindStringSubmatch(file)
	if parts == nil {
		return owner{}, false
	}
	o := owner{key: parts[1], name: parts[2], number: parts[1], attempt: sortableTime(parts[3]), vote: file}
	o.ownName = path.Base(parts[4])
	return o, true
}

var hourAndMinute = regexp.MustCompile(`(\d)(\d\d [AP]M)$`)

// sortableTime rewrites "May 5, 2031 1032 AM". It leaves a time in another language as it is.
func sortableTime(text string) string {
	at, err := time.Parse("Jan 2, 2006 3:04 PM", hourAndMinute.ReplaceAllString(text, "$1:$2"))
	if err != nil {
		return text
	}
	return at.Format(time.DateTime)
}

var blackboardName = regexp.MustCompile(`^([^/]+?_[^/]+?)_\pL+_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$`)

// blackboardOwner reads "Week 3_adaray_attempt_2031-05-05-10-32-11.txt", which is the receipt of an attempt, and the
// names of the files beside it. Title and user name may both have a _, so only the receipt tells them apart.
func blackboardOwner(file, root string) (owner, bool) {
	parts := blackboardName.FindStringSubmatch(strings.TrimPrefix(file, root))
	if parts == nil {
		return owner{}, false
	}
	return owner{key: parts[1], name: parts[1], attempt: parts[2], ownName: parts[3], vote: file}, true
}
