package submissions

import (
	"cmp"
	"path"
	"regexp"
	"strings"
	"unicode"
)

// owner is the student that a platform has named in a file's path.
type owner struct {
	key          string // the same for all of a student's files
	name, number string
	attempt      string // the same for all the files of one attempt, where the platform keeps several
	ownName      string // what the student called the file
	late, blind  bool
	isPage       bool // Canvas made it, from a student's text or link
	mayBeDate    bool // as in "links_2031_05_05.txt"
	// vote is the same for files that together show only once that the platform named them, and "" for no proof.
	vote string
}

// platforms are the ways to read a path, with the plainest first. The root is the folder that all files share.
var platforms = []struct {
	source  Source
	ownerOf func(file, root string) (owner, bool)
}{
	{MoodleZip, moodleOwner},
	{BrightspaceZip, brightspaceOwner},
	{BlackboardZip, blackboardOwner},
	{CanvasZip, canvasOwner},
}

// findOwners returns the platform that has named at least half of the files, and whose each of those is.
// So one file whose name happens to look like a platform's decides nothing.
func findOwners(files []file) (Source, map[string]owner) {
	root := sharedFolder(files)
	for _, platform := range platforms {
		owners := map[string]owner{}
		votes := map[string]bool{}
		isSure := false
		firstKey := ""
		for _, f := range files {
			if o, found := platform.ownerOf(f.path, root); found {
				owners[f.path] = o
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
	o := owner{key: parts[1], name: parts[2], number: parts[1], attempt: parts[3], vote: file}
	o.ownName = path.Base(parts[4])
	return o, true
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

// canvasNames each find a name, a user's ID and the file's own name. The first that fits counts.
var canvasNames = []*regexp.Regexp{
	regexp.MustCompile(`^(?:LATE_)?(anon_(?:LATE_)?[[:alnum:]]+)()_(?:\d+_)?(.+)`), // anonymous grading
	regexp.MustCompile(`^(.+?)_?(\d+)_question_\d+_\d+_(.+)`),                      // an upload to a quiz
	regexp.MustCompile(`^(.+?)_(\d{3,})_\d{3,}_(.+)`),                              // an upload, also of "team_1"
	regexp.MustCompile(`^(.+?_(?i:late))_(\d+)_\d+_(.+)`),
	canvasPage,
	canvasShortIDs,
}

var (
	canvasPage     = regexp.MustCompile(`^(.+?)_(\d+)_((?:text|link)\.html)$`)
	canvasShortIDs = regexp.MustCompile(`^(.+?)_(\d+)_\d+_(.+)`) // an upload on a site with few users
	canvasLate     = regexp.MustCompile(`_LATE|_late$`)
)

// canvasOwner reads "nunezana_LATE_4102_text.html", "nunezana_4102_7001_her file.txt" and the like.
func canvasOwner(file, root string) (owner, bool) {
	file = strings.TrimPrefix(file, root)
	for _, pattern := range canvasNames {
		parts := pattern.FindStringSubmatch(file)
		if parts == nil || strings.Contains(file, "/") {
			continue
		}
		o := owner{name: canvasLate.ReplaceAllString(parts[1], ""), number: parts[2], ownName: parts[3]}
		o.late = o.name != parts[1] || strings.HasPrefix(file, "LATE_")
		o.blind = o.number == ""
		o.isPage = pattern == canvasPage || o.blind && hasEnding(file, ".html")
		o.mayBeDate = pattern == canvasShortIDs || isTableName(file)
		o.key = o.number
		if o.blind {
			o.key = o.name
		}
		// Canvas writes names in small letters, and a camera does not: "Screenshot_20310505_103211_Chrome.jpg".
		if o.blind || o.isPage || !strings.ContainsFunc(o.name, unicode.IsUpper) {
			o.vote = strings.TrimSuffix(file, o.ownName)
		}
		return o, true
	}
	return owner{}, false
}
