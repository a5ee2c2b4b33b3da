package submissions

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Canvas joins a name, a user's ID, an upload's ID and its own name with _. A group's name may have numbers in it,
// and so may a file's. So "red_2031_4101_9001_a.txt" has two readings, and only the other files can tell the right one.

var (
	canvasAnonymous = regexp.MustCompile(`^(?:LATE_)?(anon_(?:LATE_)?[[:alnum:]]+)_(?:\d+_)?(.+)`)
	canvasQuiz      = regexp.MustCompile(`^(.+?)_?(\d+)_question_\d+_(\d+)_(.+)`)
	canvasIDs       = regexp.MustCompile(`^_([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$`)
	canvasLate      = regexp.MustCompile(`_LATE|_late$`)
)

// canvasOwners reads "nunezana_LATE_4102_text.html", "nunezana_4102_7001_her file.txt" and the like.
func canvasOwners(files []file, root string) map[string]owner {
	readings := map[string][]owner{}
	known := canvasEvidence{sure: relation{}, names: relation{}, numbers: relation{}}
	for _, f := range files {
		if found := canvasReadings(strings.TrimPrefix(f.path, root)); found != nil {
			readings[f.path] = found
			known.add(found)
		}
	}
	slices.Sort(known.users)
	slices.Sort(known.uploads)
	owners := map[string]owner{}
	names := relation{}
	for file, found := range readings {
		if left := known.narrow(found); len(left) == 1 {
			owners[file] = left[0]
			names.add(left[0].number, left[0].name)
		}
	}
	for file, found := range readings {
		if o, isSettled := owners[file]; !isSettled || len(found) > 1 && len(names[o.number]) > 1 {
			owners[file] = unsureOwner(file, found)
		}
	}
	return owners
}

// canvasReadings lists the ways to read a file's name, from the shortest name of a student to the longest.
func canvasReadings(file string) (readings []owner) {
	if strings.Contains(file, "/") {
		return nil
	}
	if parts := canvasAnonymous.FindStringSubmatch(file); parts != nil {
		return []owner{canvasOwner(file, parts[1], "", "", parts[2])}
	}
	if parts := canvasQuiz.FindStringSubmatch(file); parts != nil {
		return []owner{canvasOwner(file, parts[1], parts[2], parts[3], parts[4])}
	}
	const longestName = 255
	for at := 1; at < min(len(file), longestName); at++ {
		if parts := canvasIDs.FindStringSubmatch(file[at:]); parts != nil {
			o := canvasOwner(file, file[:at], parts[1], parts[2], parts[3]+parts[4])
			if o.late && readings == nil { // the word stands right before the ID
				return []owner{o}
			}
			readings = append(readings, o)
		}
	}
	return readings
}

func canvasOwner(file, name, user, upload, ownName string) owner {
	o := owner{key: user, name: canvasLate.ReplaceAllString(name, ""), number: user, upload: upload, ownName: ownName}
	o.late = o.name != name || strings.HasPrefix(file, "LATE_")
	o.blind = user == ""
	o.isPage = upload == "" && hasEnding(file, ".html")
	o.mayBeDate = upload != "" && !o.late && !hasLongIDs(o) || isTableName(file)
	if o.blind {
		o.key = o.name
	}
	// Canvas writes names in small letters, and a camera does not: "Screenshot_20310505_103211_Chrome.jpg".
	if o.blind || o.isPage || !strings.ContainsFunc(o.name, unicode.IsUpper) {
		o.vote = strings.TrimSuffix(file, ownName)
	}
	return o
}

func hasLongIDs(o owner) bool { return len(o.number) > 2 && (o.isPage || len(o.upload) > 2) }

// unsureOwner has no ID, and no other file.
func unsureOwner(file string, readings []owner) owner {
	o := readings[0]
	o.key = file
	o.name += "_" + o.number
	o.number = ""
	o.isUnsure = true
	if !slices.ContainsFunc(readings, hasLongIDs) {
		o.vote = ""
	}
	return o
}

// relation holds the values that were seen with each key.
type relation map[string]map[string]bool

func (r relation) add(key, value string) {
	if r[key] == nil {
		r[key] = map[string]bool{}
	}
	r[key][value] = true
}

// canvasEvidence is what all the names in one download tell.
type canvasEvidence struct {
	// From the files with only one reading:
	sure           relation  // the names of each user
	users, uploads []float64 // the sizes of their IDs, in order
	// From the first reading of every file:
	names, numbers relation // of each number, and of each name
}

func (e *canvasEvidence) add(readings []owner) {
	o := readings[0]
	e.names.add(o.number, o.name)
	e.numbers.add(o.name, o.number)
	if len(readings) > 1 || o.blind {
		return
	}
	e.sure.add(o.number, o.name)
	e.users = append(e.users, sizeOf(o.number))
	if o.upload != "" {
		e.uploads = append(e.uploads, sizeOf(o.upload))
	}
}

// narrow returns the readings that are left after each test, from the surest. A test that none passes is skipped.
func (e *canvasEvidence) narrow(readings []owner) []owner {
	first := readings[0]
	keep := func(passes func(owner) bool) {
		if left := slices.DeleteFunc(slices.Clone(readings), func(o owner) bool { return !passes(o) }); len(left) > 0 {
			readings = left
		}
	}
	keep(func(o owner) bool { return e.sure[o.number][o.name] })
	keep(func(o owner) bool { return e.sure[o.number] == nil })                   // a user has only one name
	keep(func(o owner) bool { return o != first || len(e.names[o.number]) == 1 }) // not "red_2031" and "blue_2031"
	nearest := math.Inf(1)
	for _, o := range readings {
		nearest = min(nearest, e.distance(o))
	}
	const margin, leeway = 4, 0.1 // a reading goes only if another fits far better
	keep(func(o owner) bool { return e.distance(o) <= margin*nearest+leeway })
	keep(func(o owner) bool { return o != first || len(e.numbers[o.name]) == 1 }) // not "team_1" and "team_2"
	// A student may well call a file "link.html", but hardly "text.html".
	if first.ownName == "text.html" || first.ownName == "link.html" && len(first.number) <= 2 {
		keep(func(o owner) bool { return o.isPage })
	}
	if readings[0] == first && hasLongIDs(first) { // the short numbers after these are a date or the like
		keep(hasLongIDs)
	}
	return readings
}

// distance tells how unlike the sure IDs those of a reading are.
func (e *canvasEvidence) distance(o owner) float64 {
	if o.isPage || e.uploads == nil {
		return gap(e.users, o.number)
	}
	return (gap(e.users, o.number) + gap(e.uploads, o.upload)) / 2
}

// gap is how far the size of an ID is from the nearest of some sorted sizes, or 0 if there are none.
func gap(sizes []float64, id string) float64 {
	if sizes == nil {
		return 0
	}
	size := sizeOf(id)
	at, _ := slices.BinarySearch(sizes, size)
	return min(math.Abs(size-sizes[max(at-1, 0)]), math.Abs(size-sizes[min(at, len(sizes)-1)]))
}

// sizeOf grows by 1 with each digit.
func sizeOf(id string) float64 {
	number, _ := strconv.ParseFloat(id, 64) // it has only digits
	return math.Log10(number)
}
