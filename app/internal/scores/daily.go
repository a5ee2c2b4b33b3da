package scores

import (
	"strconv"
	"strings"
	"time"

	"robotworld/app/notes"
)

const dailyPrefix = "daily-"

// Progress is how far the first try at a day's game has got, until it has a result.
type Progress string

// The values are stored. Where two copies of a day differ, the later one in the alphabet counts.
const (
	NotBegun Progress = ""
	Begun    Progress = "tried"
	GivenUp  Progress = "used"
)

// Day returns the date on the player's own calendar, as this package spells it.
func Day(now time.Time) string { return now.Format(time.DateOnly) }

// DailySeed returns the seed of a day's game, which is the same for everybody.
func DailySeed(day string) string { return dailyPrefix + day }

// DayOf returns the day that a seed is named after, if any. That of a daily puzzle has a number after the day.
func DayOf(seed string) (day string, isDaily bool) {
	rest, found := strings.CutPrefix(seed, dailyPrefix)
	day = rest[:min(len(rest), len(time.DateOnly))]
	_, isDay := DateOf(day)
	return day, found && isDay && (rest == day || rest[len(day)] == '-')
}

// DateOf undoes [Day]. It does without time.Parse, which would add 9 kB to the download.
func DateOf(day string) (date time.Time, isDay bool) {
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

// daysInTime returns the first and the last day whose game can be begun today for its
// day. A friend who sends a link may live a day ahead, or a day behind.
func daysInTime(today string) (first, last string) {
	date, _ := DateOf(today)
	return Day(date.AddDate(0, 0, -1)), Day(date.AddDate(0, 0, 1))
}

func (s Store) setDay(day, text string) {
	days := s.note(notes.Days)
	days[day] = text
	s.setNote(notes.Days, days)
}

func (s Store) keepForDay(p Position) {
	p.id = identify(p.Record)
	fields := p.fields()
	if s.OfPuzzles { // its result names the helps
		fields["link"] = p.Record.String()
	}
	s.setDay(p.DailyOf, fields.String())
}

// FirstTry says how far a day's first try has got. For a day with a result it is none of the named values.
func (s Store) FirstTry(day string) Progress { return Progress(s.note(notes.Days)[day]) }

// Daily returns the result that counts for a day, if there is one.
func (s Store) Daily(day string) (Entry, bool) {
	if day == "" {
		return Entry{}, false
	}
	return s.readEntry(s.note(notes.Days)[day])
}

// Streak returns how many days in a row have a result, up to a day. That day
// itself may still be to play.
func (s Store) Streak(day string) (days int) {
	note := s.note(notes.Days)
	hasResult := func(date time.Time) bool {
		_, found := s.readEntry(note[Day(date)])
		return found
	}
	date, _ := DateOf(day) // in UTC, where no change of clocks skips a day
	if !hasResult(date) {
		date = date.AddDate(0, 0, -1)
	}
	for ; hasResult(date); date = date.AddDate(0, 0, -1) {
		days++
	}
	return days
}
