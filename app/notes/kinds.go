package notes

import (
	"math"
	"strings"

	"robotworld/engine"
)

// The project's kinds of note. To add one, declare it here with its rule, and put it in [kinds].
var (
	// BestGames has the best games of a game, each under a digest of its moves.
	BestGames = HighestFields("best:", func(string) int64 { return 0 }).called("best score")
	// Days has what came of each day's game. A result beats a mere try, and the better of two results counts.
	Days = HighestFields("daily:", rankDay).called("daily result")
	// Tries has the games from one start that can set a record. Each begins with how far it has got, or is [Ended].
	Tries = HighestFields("tries:", rankTry).called("record attempt")
	// EarlierTries has the positions that such games had reached in earlier releases. It is only read.
	EarlierTries = NewestFields("open:").called(Tries.noun)
	// ReceivedMoves has the lines of moves that links have brought to a puzzle, with how many the player has made too.
	ReceivedMoves = HighestFields("received:", number).called("shared solution")
	// Ladder has the fewest turns that each puzzle was won in.
	Ladder = HighestFields("ladder", rankTurns).called("solved puzzle")
	// RunInPlay has the links of the unfinished runs that were last played. When they end, one from elsewhere follows.
	RunInPlay = Documents("run-in-play").called("unfinished run")

	// Settings has the setup that a game's plain link deals.
	Settings = Newest("settings:").called("setting")
	// OwnSettings has the setup that the player had chosen before going back to the classic game.
	OwnSettings = Newest("own-settings:").called("setting")
	// Sound says whether the player wants sound.
	Sound    = Newest("sound").called("setting")
	switches = NewestFields("preferences").called("setting")
	// Keys has the changed keys of a game, by action.
	Keys = NewestFields("keys:").called("key layout")

	// Results are a student's. Each has a digest of itself in its ID, and is deleted only for one that beats it.
	Results = Highest("work:", rankResult).called("homework result")
	// SeenEditions are the assignments that a student has opened. Each keeps the time when it was first seen.
	SeenEditions = Highest("edition:work:", rankSeen).called("homework assignment")
	// UnsentStamp names an attempt at homework, until the course platform has taken the name.
	UnsentStamp = Newest("unsent-stamp:")

	// Code has the versions of a student's files, and PassedCode those that have passed a step of the workshop.
	// Each has its time and a digest of itself in its ID, and never changes.
	Code       = Newest("code:").called("code version")
	PassedCode = Newest("passed:").called("workshop result")
	// Answers are a student's code for tasks, packed as in a hand-in. Each has a digest of itself in its ID.
	Answers = NewestFields("answers:").called("homework answer")

	// Assignments are the builder's drafts.
	Assignments = Documents("assignment:").called("assignment draft")
	// GivenOut has each of those as it was last given out.
	GivenOut = Newest("given-out:")
	// Editions are the assignments that a teacher has given out or checked.
	Editions = Highest("edition:", rankEdition).called("assignment edition")
	// Overrules are the grades and comments that a teacher has typed. Each has a digest of itself in its ID.
	Overrules = Newest("marks:").called("teacher’s mark")
	// Secrets deal the hidden cases of an assignment's code tasks. The last to be typed or marked with counts.
	Secrets = Highest("secret:", rankTime).called("marking secret")
	// Embed has what a teacher last chose for a course page.
	Embed = Newest("embed").called("setting")
)

// kinds lets a restore name what it has brought, and read the notes of earlier releases.
// A prefix must come before any shorter one that it begins with.
var kinds = []Kind{
	BestGames, Days, Tries, EarlierTries, Ladder, RunInPlay, Settings, Sound, switches, Keys,
	ReceivedMoves, OwnSettings,
	Results, SeenEditions, UnsentStamp, Code, PassedCode, Answers,
	Assignments, GivenOut, Editions, Overrules, Embed, Secrets,
}

// KindOf returns the kind and the ID of a stored note. The note of a game
// from outside the project is merged all the same, since its ranks are stored with it.
func KindOf(name string) (k Kind, id string) {
	for _, k := range kinds {
		if id, found := strings.CutPrefix(name, k.prefix); found {
			return k, id
		}
	}
	return NewestFields(name).called("other note"), ""
}

// Ended is the value of a try that is over or was given up.
const Ended = "ended"

// The ranks of values that are nothing to show for, so a restore does not count them.
const (
	noResult = math.MinInt64
	final    = math.MaxInt64
)

func rankTry(text string) int64 {
	if text == Ended {
		return final
	}
	progress, _, _ := strings.Cut(text, " ")
	return number(progress)
}

func rankDay(text string) int64 {
	if score, isResult := parse(text)["score"]; isResult {
		return number(score)
	}
	return noResult
}

func rankTurns(text string) int64 {
	if turns := number(text); turns > 0 {
		return -turns
	}
	return noResult
}

// The fields that the rules read.
const (
	// BroughtField marks a result that was not played in this browser.
	BroughtField = "brought"
	// OrderField says when a student first saw an edition.
	OrderField = "order"
)

func rankResult(note engine.Fields) int64 { return -number(note[BroughtField]) }

func rankTime(note engine.Fields) int64 { return number(note.Get(engine.TimeKey)) }

func rankSeen(note engine.Fields) int64 { return -number(note[OrderField]) }

// rankEdition prefers the last time that an edition was given out, or else the first time that it was seen.
func rankEdition(note engine.Fields) int64 {
	at := number(note.Get(engine.TimeKey))
	if note.Has(engine.DraftKey) {
		return at
	}
	return -at
}
