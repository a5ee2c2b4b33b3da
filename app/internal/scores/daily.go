package scores

import (
	"strconv"
	"strings"
	"time"

	"robotworld/app/notes"
	"robotworld/engine"
)

const dailyPrefix = "daily-"

// tried marks a day whose first try has begun, until that has a result.
const tried = "tried"

// Day returns the date on the player's own calendar, as this package spells it.
func Day(now time.Time) string { return now.Format(time.DateOnly) }

// DailySeed returns the seed of a day's game, which is the same for everybody.
func DailySeed(day string) string { return dailyPrefix + day }

// DayOf returns the day whose game a seed is, if it is one.
func DayOf(seed string) (day string, isDaily bool) {
	day, found := strings.CutPrefix(seed, dailyPrefix)
	_, isDay := dateOf(day)
	return day, found && isDay
}

// dateOf undoes [Day]. It does without time.Parse, which would add 9 kB to the download.
func dateOf(day string) (date time.Time, isDay bool) {
	if len(day) != len(time.DateOnly) {
		return time.Time{}, false
	}
	number := func(digits string) int {
		n, _ := strconv.ParseUint(digits, 10, 16) // a day with any fault is not spelled the same below
		return int(n)
	}
	date = time.Date(number(day[:4]), time.Month(number(day[5:7])), number(day[8:]), 0, 0, 0, 0, time.UTC)
	if Day(date) != day {
		return time.Time{}, false
	}
	return date, true
}

// beginTry says which try a first move begins. A try on another day uses up
// the first too, so that tomorrow's game cannot be rehearsed.
func (s Store) beginTry(seed, today string) string {
	day, isDaily := DayOf(seed)
	if !isDaily || s.Tried(day) {
		return otherTry
	}
	days := s.note(notes.Days)
	days[day] = tried
	s.setNote(notes.Days, days)
	if day != today {
		return otherTry
	}
	return firstTry
}

func (s Store) finishDaily(e Entry) {
	day, _ := DayOf(e.Record.Seed)
	days := s.note(notes.Days)
	days[day] = e.fields().String()
	s.setNote(notes.Days, days)
}

// Tried reports whether a move has been made in a day's game.
func (s Store) Tried(day string) bool { return s.note(notes.Days)[day] != "" }

// IsFirstTry reports whether a daily game that goes on is the one that counts for its day.
func (s Store) IsFirstTry(r engine.Record, today string) bool {
	if r.Moves == "" {
		return r.Seed == DailySeed(today) && !s.Tried(today)
	}
	return s.tryAt(r).kind == firstTry
}

// Daily returns the result of the first try at a day's game, if that counted.
func (s Store) Daily(day string) (Entry, bool) {
	e, _, found := readEntry(s.note(notes.Days)[day])
	return e, found
}

// Streak returns how many days in a row have a result, up to a day. That day
// itself may still be to play.
func (s Store) Streak(day string) (days int) {
	note := s.note(notes.Days)
	hasResult := func(date time.Time) bool {
		_, _, found := readEntry(note[Day(date)])
		return found
	}
	date, _ := dateOf(day) // in UTC, where no change of clocks skips a day
	if !hasResult(date) {
		date = date.AddDate(0, 0, -1)
	}
	for ; hasResult(date); date = date.AddDate(0, 0, -1) {
		days++
	}
	return days
}
