package scores_test

import (
	"testing"
	"time"

	"robotworld/app/internal/scores"
)

func TestASeedIsDailyOnlyWithARealDate(t *testing.T) {
	days := []string{
		"2026-12-30", "2024-02-29", "0000-01-01", "9999-12-31", "", "2026-02-29", "2026-13-01", "2026-00-10",
		"2026-01-00", "2026-1-1", "2026/01/01", "+026-01-01", "-026-01-01", "20x6-01-01", "12026-01-01",
		"2026-01-01 ", "2026-01- 1", "0000-00-00", "9999-99-99", "2026-01-é",
	}
	for _, day := range days {
		_, err := time.Parse(time.DateOnly, day)
		if _, isDaily := scores.DayOf(scores.DailySeed(day)); isDaily != (err == nil) {
			t.Errorf("the seed of %q is daily: %t", day, isDaily)
		}
	}
}
