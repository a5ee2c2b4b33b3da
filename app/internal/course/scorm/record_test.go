package scorm

import (
	"strings"
	"testing"
)

func TestRoomGoesToMarksThenToWinsThenToOtherGames(t *testing.T) {
	kept := readRecord("stamp:s;gone:done=win&moves=2828;b:moves=5;")
	record := kept.with([]Task{
		{Line: Line{Key: "a", Mark: "win", Game: "moves=555528"}},
		{Line: Line{Key: "b", Game: "moves=55555555555"}},
	})
	for _, want := range []string{
		"stamp:s;a:done=win&moves=555528;b:moves=55555555555;gone:done=win&moves=2828;",
		"stamp:s;a:done=win&moves=555528;gone:done=win&moves=2828;",
		"stamp:s;a:done=win;gone:done=win&moves=2828;",
		"stamp:s;a:done=win;gone:done=win;",
		"stamp:s;a:done=win;",
	} {
		if got := record.write(len(want)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestALineThatWasCutShortIsNotRead(t *testing.T) {
	record := readRecord("stamp:s;a:done=within12;b:done=within1")
	if got := record.write(MaxRecord); got != "stamp:s;a:done=within12;" {
		t.Errorf("the record is %s", got)
	}
}

func FuzzAnyRecordIsWrittenWithinItsRoom(f *testing.F) {
	f.Add("stamp:s;a:done=win+within+par&moves=28;a:moves=5;:;%:%;")
	f.Add(strings.Repeat("a:moves=55555;", 500))
	f.Fuzz(func(t *testing.T, text string) {
		if written := readRecord(text).write(MaxRecord); len(written) > MaxRecord {
			t.Errorf("it has %d characters", len(written))
		}
	})
}
