package workshop_test

import (
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
	"robotworld/engine/exercises"
)

func TestCodeIsSavedAsItIsTyped(t *testing.T) {
	for _, text := range []string{"a = '%41 & [x]+é'\n\n\t ", ""} {
		s := openStep(t, "robotwars-1")
		s.Held = true
		s.write(text)
		student{s.Browser.AfterPowerCut().Open("workshop=robotwars-3"), t}.expectCode(text)
	}
}

func TestWhatWasReplacedCanBeHadBack(t *testing.T) {
	s := openStep(t, "robotwars-1")
	s.write("typed")
	s.Drop("Mine.PY.txt", "\ufeffopened\r\n")
	s.expectCode("opened\n")
	s.Notices("The code that was here is kept")
	s.Do("start-again")
	s.Reload()
	s.goBackTo("Before you opened a file")
	s.expectCode("typed")
	s.goBackTo("Before you started again")
	s.Do("download-code")
	if got := s.Downloads["robotwars.py"]; got != "opened\n" {
		t.Errorf("the download is %q", got)
	}
}

func TestWhatIsRefusedChangesNothing(t *testing.T) {
	s := openStep(t, "robotwars-1")
	s.write("mine")
	s.Pick("game.docx", "PK\x03\x04\x00")
	s.Alerts("“game.docx”", "not plain text")
	s.write(strings.Repeat("x", exercises.MostBytes+1))
	s.Alerts("longer than the limit")
	s.expectCode("mine")
}

func TestTwoTabsLoseNothing(t *testing.T) {
	first := openStep(t, "robotwars-1")
	second := first.secondTab()
	first.write("shared")
	second.expectCode("shared")
	second.Held = true
	first.write("of the first")
	second.write("of the second")
	second.Release()
	kept := "of the first"
	if first.editor().Code == kept { // both are of the same moment, so either may be the newer
		kept = "of the second"
	}
	second.expectCode(first.editor().Code)
	first.goBackTo("While you worked")
	second.expectCode(kept)
}

func TestABackupOfTheFirstProgramHasTheCodeAndMergesAsAUnion(t *testing.T) {
	s := openStep(t, "robotwars-1")
	s.write(modelAnswer(t))
	s.Do("check-code")
	s.write(strings.Repeat("%", exercises.MostBytes))
	player := s.Browser.Open("seed=1")
	player.Do("saved", "download-all")
	backup := player.Downloads["robotworld-saved-games.txt"]

	empty := pagetest.Open(t, "seed=1")
	empty.Drop("backup.txt", backup)
	empty.Go("workshop=robotwars-1")
	student{empty, t}.expectCode(s.editor().Code)

	used := openStep(t, "robotwars-1")
	used.write("older")
	used.Drop("backup.txt", backup)
	used.Do("close")
	used.expectCode(s.editor().Code)
	used.Notices("newer code")
	used.goBackTo("While you worked")
	used.expectCode("older")
	used.Do("workshop")
	used.Reads("1 of 5 steps passed")
}

func TestCodeThatCannotBeSavedSaysSoAndStaysInThePage(t *testing.T) {
	s := openStep(t, "robotwars-1")
	s.Browser.WriteError = saves.ErrFull
	s.Browser.Local.Error = saves.ErrFull
	s.write("mine")
	s.Reads("Not kept here")
	s.Choose("Portals")
	s.expectCode("mine")
}
