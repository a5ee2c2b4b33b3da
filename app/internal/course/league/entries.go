package league

import (
	"cmp"
	"slices"
	"strconv"

	"robotworld/app/internal/course/coderun"
	"robotworld/app/internal/course/marking"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/league"
)

// entry is one student's program in one contest.
type entry struct {
	name string
	// number stands for the name while that is hidden. It follows neither the class list nor the score.
	number int
	code   *coderun.Code

	isDone  bool
	result  league.Result
	problem error // why it could not be run, which is not the student's fault
}

// entriesFor returns those of a class, by their numbers.
func entriesFor(contest league.Contest, sheet *marking.Sheet, secret string) (entries []*entry) {
	seed := exercises.HiddenSeed(secret, "entries")
	for i, row := range sheet.Rows {
		if code := bestCode(contest, row.Marks); code != nil {
			entries = append(entries, &entry{name: row.Name, number: exercises.CaseNumber(seed, i), code: code})
		}
	}
	slices.SortFunc(entries, func(a, b *entry) int { return cmp.Compare(a.number, b.number) })
	for i, e := range entries {
		e.number = i + 1
	}
	return entries
}

// bestCode takes that of the last task which was passed, since later code may be half written.
// With no pass it takes the last of all. It is nil if there is none.
func bestCode(contest league.Contest, marks []marking.Mark) (best *coderun.Code) {
	hasPassed := false
	for _, mark := range marks {
		if mark.Code != nil && contest.Takes(mark.Code.Exercise) && (mark.Done || !hasPassed) {
			best, hasPassed = mark.Code, mark.Done
		}
	}
	return best
}

// standing is an entry's place in the table. Equal scores share a rank. One that could not be run has none.
type standing struct {
	*entry
	rank int
}

// rank orders the entries that are done.
func rank(entries []*entry) (standings []standing) {
	var unranked []standing
	for _, e := range entries {
		switch {
		case e.problem != nil:
			unranked = append(unranked, standing{entry: e})
		case e.isDone:
			standings = append(standings, standing{entry: e})
		}
	}
	slices.SortStableFunc(standings, func(a, b standing) int { return a.result.Compare(b.result.Score) })
	for i := range standings {
		standings[i].rank = i + 1
		if i > 0 && standings[i].result.Score == standings[i-1].result.Score {
			standings[i].rank = standings[i-1].rank
		}
	}
	return append(standings, unranked...)
}

// remark says what has cost an entry something. It has none of the program's own words, which could name its author.
func (e *entry) remark() string {
	switch {
	case e.problem != nil:
		return "Not run: " + e.problem.Error()
	case e.result.Mistake == "":
		return ""
	case e.result.Games == nil:
		return exercises.MistakeTitle(e.result.Mistake)
	}
	ended := slices.DeleteFunc(slices.Clone(e.result.Games), func(g league.Game) bool { return g.Mistake == "" })
	return exercises.MistakeTitle(e.result.Mistake) + ". Ended early: " +
		strconv.Itoa(len(ended)) + " of " + strconv.Itoa(len(e.result.Games))
}
