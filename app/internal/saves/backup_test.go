package saves_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
	"robotworld/engine"
)

func backupOfFullShelf(t *testing.T) string {
	t.Helper()
	tab := fullShelf(t).Open(quiet)
	tab.Do("saved", "download-all")
	return tab.Downloads["robotworld-saved-games.txt"]
}

func TestBackupRestoresEverythingHoweverItWasSaved(t *testing.T) {
	file := backupOfFullShelf(t)
	wide := []byte("\xff\xfe")
	for _, unit := range utf16.Encode([]rune(file)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	var wrapped []string
	for line := range strings.Lines(file) {
		for piece := range slices.Chunk([]byte(line), 60) {
			wrapped = append(wrapped, string(piece))
		}
	}
	for name, data := range map[string]string{
		"as it is": file, "by Notepad": "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n"), "as UTF-16": string(wide),
		"with no-break spaces": strings.ReplaceAll(file, " ", "\u00a0"),
		"in a mail":            "Hi Ana,\n\n" + strings.Join(wrapped, "\n") + "\nBest wishes",
	} {
		t.Run(name, func(t *testing.T) {
			tab := pagetest.Open(t, "seed=1")
			tab.Drop("games.txt", data)
			tab.Reads("Restored 5 saves.")
			tab.Pick("games.txt", data)
			tab.Reads("Restored 0 saves. Already here: 5.")

			tab.Go(quiet)
			tab.Sees(quiet + "&moves=263")
			tab.ExpectSaved("Draft", "At turn 3", "At turn 1", "Week 3: Won at turn 3")
			if !tab.Page.Saves.Prefers("symbols") {
				t.Error("the preference is gone")
			}
		})
	}
}

func TestRestoringKeepsWhatIsHereAndTheBetterResults(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Browser.Time = tab.Browser.Time.AddDate(0, 0, 1)
	tab.Type("44")
	tab.Page.Saves.SetPreference("symbols", false)
	tab.Page.Saves.SetNote(saves.LadderNote, engine.Fields{"Scrap": "7", "Pile": "5"})
	tab.Drop("games.txt", backupOfFullShelf(t))
	after := tab.Browser.AfterPowerCut().Open(quiet)
	after.Sees(quiet + "&moves=44")
	if library := after.Page.Saves; library.Prefers("symbols") || library.Note(saves.LadderNote).String() != "Pile=5&Scrap=4" {
		t.Errorf("the ladder has %s", library.Note(saves.LadderNote))
	}
}

func TestDamagedBackupGivesWhatItCanAndSaysWhatIsMissing(t *testing.T) {
	file := backupOfFullShelf(t)
	tab := pagetest.Open(t, "seed=1")
	tab.Drop("games.txt", strings.Replace(file, "moves=263", "moves=264", 1))
	tab.Reads("Restored 4 saves. Left out, as cut short or garbled: 1.")
	beforeNotes, _, _ := strings.Cut(file, "[note")
	tab.Pick("games.txt", beforeNotes)
	tab.Reads("Restored 1 save.", "lacks its end")

	tab.Drop("games.txt", file+strings.Repeat(" ", saves.MaxBackupBytes))
	tab.Alerts("32 MiB")
}

func FuzzRestore(f *testing.F) {
	f.Add("[game:ab]sum=0&seed=1[aside]%zz[note:%zz]sum=00000000&[draft:]x[end]")
	f.Fuzz(func(t *testing.T, items string) {
		tab := pagetest.Open(t, quiet)
		tab.Type("2")
		tab.Drop("games.txt", "RobotWorld saved games, format 1."+items)
		tab.Reads("Restored", "At turn 1")
	})
}
