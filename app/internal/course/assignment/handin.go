package assignment

import (
	"encoding/base64"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"strconv"
	"strings"

	"robotworld/app/play"
	"robotworld/engine"
)

// A hand-in link is handin=FORMATxLENGTHxSUMxBODY. It has only letters and
// digits, which no editor, mail program or autolinker takes for its own. LENGTH
// says where BODY ends, however it has been wrapped, and SUM is its CRC-32.
//
// BODY is base64 of some lines, each written like a query string. The first has
// the student, the assignment's own keys and [Work.Others]. Then each task has two:
// itself, and its result. A usual ID is left out. Format 2 has code tasks, and [Work.Code] in its first line.
const (
	gamesFormat = "1"
	codeFormat  = "2"
	codeKey     = "code"
	otherPrefix = "other-" // and a task's key
	inHandKey   = "try"
)

var handInKey = engine.HandInKey.String()

// MaxHandInBytes is the longest hand-in link that is read. Browsers open no longer address.
const MaxHandInBytes = 2 << 20

// The reasons why a hand-in link cannot be read.
var (
	ErrNoHandIn = errors.New("there is no hand-in link")
	ErrCutShort = errors.New("the hand-in link is cut short")
	ErrAltered  = errors.New("the hand-in link has been changed, or cut and joined to other text")
)

// Link returns the fragment of the link that hands the work in.
func (w Work) Link() string {
	a := w.Assignment.withShortTexts()
	lines := []string{w.head(a)}
	for _, task := range a.Tasks {
		if task.ID == task.usualID(a.twinsBefore(task)) {
			task.ID = ""
		}
		fields := engine.Fields{}
		if result, tried := w.Results[task.Number]; tried {
			fields = result.Fields()
		}
		if try, underWay := w.InHand[task.Number]; underWay {
			fields[inHandKey] = try.Fields().String()
		}
		fields[taskPrefix] = strconv.Itoa(task.Number)
		lines = append(lines, task.String(), fields.String())
	}
	// Of all that a query string can hold, only ~ would put a sign into its base64.
	text := strings.ReplaceAll(strings.Join(lines, "\n"), "~", "%7E")
	body := base64.RawURLEncoding.EncodeToString([]byte(text))
	format := gamesFormat
	if a.HasCode() || w.Code != "" {
		format = codeFormat
	}
	return handInKey + "=" + strings.Join([]string{format, strconv.Itoa(len(body)), checksum(body), body}, "x")
}

// head is the first line of a hand-in of a.
func (w Work) head(a Assignment) string {
	more := engine.Fields{}
	if a.ID != a.usualID() {
		setIfAny(more, engine.IDKey, a.ID)
	}
	setIfAny(more, engine.TextKey, a.Text)
	if a.Design > 0 {
		more[designKey] = strconv.Itoa(a.Design)
	}
	if w.Code != "" {
		more[codeKey] = w.Code
	}
	for key, result := range w.Others {
		more[otherPrefix+key] = result.Fields().String()
	}
	// The student comes first, so that a link that is cut short still says whose it is.
	parts := []string{pair(engine.StudentKey, w.Student), pair(engine.AssignmentKey, a.Name), more.String()}
	return strings.TrimSuffix(strings.Join(parts, "&"), "&")
}

// readHead takes the code out first, since that may be longer than any other link.
func readHead(line string) engine.Fields {
	before, rest, _ := strings.Cut(line, "&"+codeKey+"=")
	code, after, _ := strings.Cut(rest, "&")
	head := engine.Fields{codeKey: code}
	fields, _ := engine.ParseFields(before + "&" + after) // what can be read of a broken link may say whose it is
	maps.Copy(head, fields)
	return head
}

func readOthers(head engine.Fields) map[string]Result {
	others := map[string]Result{}
	for name, text := range head {
		if key, isResult := strings.CutPrefix(name, otherPrefix); isResult {
			fields, _ := engine.ParseFields(text) // as for the other results
			others[key] = ReadResult(fields)
		}
	}
	return others
}

// pair spells one key with its value.
func pair(key engine.Key, value string) string { return engine.Fields{key.String(): value}.String() }

func checksum(body string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(body))) }

// ReadHandIn reads the first hand-in link in a text, as [FindHandIns] finds it.
// Along with an error, the work has its Student if that much could be read.
func ReadHandIn(text string, games play.Games) (Work, error) {
	found := FindHandIns(text)
	if len(found) == 0 {
		return Work{}, ErrNoHandIn
	}
	body, problem := unwrap(found[0].Link)
	// What can be decoded of a broken link may still say whose it is.
	decoded, _ := base64.RawURLEncoding.DecodeString(body)
	lines := strings.Split(string(decoded), "\n")
	head := readHead(lines[0])
	work := Work{Results: map[int]Result{}, InHand: map[int]Result{}}
	if head.Has(engine.AssignmentKey) { // then the ID before it is whole
		work.Student = StudentID(head.Get(engine.StudentKey))
	}
	if problem != nil {
		return work, problem
	}
	if work.Student == "" || len(lines)%2 == 0 || len(lines) > 1+2*MaxTasks {
		return work, ErrAltered
	}
	work.Others = readOthers(head)
	work.Code = head[codeKey]
	tasks := engine.Fields{designKey: head[designKey]}
	for _, key := range []engine.Key{engine.AssignmentKey, engine.IDKey, engine.TextKey} {
		tasks.Set(key, head.Get(key))
	}
	for i := 1; i < len(lines); i += 2 {
		fields, _ := engine.ParseFields(lines[i+1]) // the sum is right, so only a forger can have broken it
		number, _ := strconv.Atoi(fields[taskPrefix])
		tasks[TaskKey(number)] = lines[i]
		if fields.Get(engine.MovesKey) != "" {
			work.Results[number] = ReadResult(fields)
		}
		if text, underWay := fields[inHandKey]; underWay {
			try, _ := engine.ParseFields(text) // likewise
			work.InHand[number] = ReadResult(try)
		}
	}
	var err error
	work.Assignment, err = Read(tasks, games)
	return work, err
}

// unwrap returns the body of a link that has been found, or as much as there is of it.
func unwrap(link string) (body string, err error) {
	parts := strings.SplitN(strings.TrimPrefix(link, handInKey+"="), "x", 4)
	if len(parts) < 4 {
		return "", ErrCutShort
	}
	format := parts[0]
	sum := parts[2]
	body = parts[3]
	switch length, err := strconv.Atoi(parts[1]); {
	case format != gamesFormat && format != codeFormat:
		return "", fmt.Errorf("the hand-in link cannot be read: %w", engine.ErrTooNew)
	case err != nil:
		return "", ErrAltered
	case length > MaxHandInBytes:
		return "", errors.New("the hand-in link is longer than the limit of 2 MiB")
	case len(body) < length:
		return body, fmt.Errorf("%w: %s missing at its end", ErrCutShort, engine.Count(length-len(body), "character"))
	case sum != checksum(body):
		return body, ErrAltered
	default:
		return body, nil
	}
}
