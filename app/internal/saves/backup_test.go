package saves_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
)

func smallBackup(t *testing.T) string {
	t.Helper()
	tab := oldBrowser(t, "everything").Open(quiet)
	tab.Do("saved", "download-all")
	return tab.Downloads["robotworld-saved-games.txt"]
}

func TestBackupRestoresEverythingHoweverItWasSaved(t *testing.T) {
	file := smallBackup(t)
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
		"as it is":             file,
		"by Notepad":           "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n"),
		"as UTF-16":            string(wide),
		"with no-break spaces": strings.ReplaceAll(file, " ", "\u00a0"),
		"in a mail":            "Hi Ana,\n\n" + strings.Join(wrapped, "\n") + "\nBest wishes",
	} {
		t.Run(name, func(t *testing.T) {
			tab := pagetest.Open(t, "seed=1")
			tab.Drop("games.txt", data)
			tab.Reads("Restored 1 draft, 1 unreadable save, 4 games, 1 solved puzzle, 1 setting.")
			tab.Pick("games.txt", data)
			tab.Reads("Restored nothing new. Already here: 6 saves.")

			tab.Go(quiet)
			tab.Sees(quiet + "&moves=263")
			tab.ExpectSaved("Draft", "At turn 3", "At turn 1", "Roadblock", "Week 3: Won at turn 3")
			expectSwitch(t, tab, "symbols", true)
		})
	}
}

func TestRestoringKeepsWhatIsHereAndTheBetterResults(t *testing.T) {
	tab := oldBrowser(t, "ladder-2").Open(quiet) // it has won puzzle 6 in 7, and the backup has in 6
	tab.Browser.Time = tab.Browser.Time.AddDate(0, 0, 1)
	tab.Type("44")
	tab.Do("symbols", "symbols")
	tab.Drop("games.txt", smallBackup(t))
	after := tab.Browser.AfterPowerCut().Open(quiet)
	after.Sees(quiet + "&moves=44")
	expectSwitch(t, after, "symbols", false)
	expectLadder(t, after, "3 - - - - 6 - - - - - -")
}

func TestDamagedBackupGivesWhatItCanAndSaysWhatIsMissing(t *testing.T) {
	file := smallBackup(t)
	tab := pagetest.Open(t, "seed=1")
	tab.Drop("games.txt", strings.Replace(file, "moves=263", "moves=264", 1))
	tab.Reads("3 games", "Left out, as cut short or garbled: 1.")
	beforeNotes, _, _ := strings.Cut(file, "[copy")
	tab.Pick("games.txt", beforeNotes)
	tab.Reads("Restored 1 game.", "lacks its end")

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
