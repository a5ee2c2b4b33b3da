package savedgames_test

import (
	"fmt"
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
)

const (
	quiet     = pagetest.Quiet
	sheltered = pagetest.Sheltered
	larder    = pagetest.Larder
)

func TestListHasGameTitleTurnResultAndDate(t *testing.T) {
	tab := pagetest.Open(t, sheltered+"&title=Week+3")
	tab.Do("saved")
	tab.Reads("is kept here")
	tab.Do("close")
	tab.Type("555")
	tab.Go("seed=3")
	tab.Type("6")
	tab.Do("saved")
	tab.Fill("paste a link", " https://school.example/game/#"+larder+"&moves=66 ")
	tab.Do("open")
	tab.ExpectSaved(
		"Rogue One-oh-One: At turn 2 · Level 1 · a drawn board · version 1 · 5 May 2031, 12:00",
		"RobotWars: Lost at turn 1 · seed “3” · 5 May 2031, 12:00",
		"Week 3: Won at turn 3 · RobotWars · 5 May 2031, 12:00")
	tab.OpenSaved("Week 3")
	tab.Reload()
	tab.Sees(sheltered + "&moves=555")
	tab.ExpectSaved("Week 3", "Rogue", "Lost")
}

func TestDeletingRemovesOneGameWithItsCopiesAndCanBeTakenBack(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("26")
	tab.OpenSaved("At turn 2") // which copies it to a link of its own
	tab.Type("3")
	tab.Go(sheltered)
	tab.Type("5")
	tab.Do("saved")
	tab.Choose("Delete RobotWars, At turn 3")
	tab.Reads("Deleted: RobotWars")
	tab.Browser.AfterPowerCut().Open(quiet).ExpectSaved("At turn 1")
	tab.Do("undelete")
	tab.Browser.AfterPowerCut().Open(quiet).ExpectSaved("At turn 1", "At turn 3")
}

func TestDownloadedGameOpensInAnotherBrowser(t *testing.T) {
	tab := pagetest.Open(t, larder+"&moves=6ga6")
	tab.Do("undo", "saved", "download")
	file := tab.Downloads["robotworld-rogue.txt"]

	other := pagetest.Open(t, quiet+"&moves=2")
	for cause, content := range map[string]string{
		"cut short":     file[:len(file)-3],
		"newer release": strings.Replace(file, "v=1", "v=99", 1),
		"256 KiB":       file + strings.Repeat(" ", 256<<10),
		"not a link":    "Dear Ms Ray,\n",
	} {
		other.Do("saved")
		other.Pick("game.txt", content)
		other.Alerts("game.txt", cause)
	}
	other.Sees(quiet + "&moves=2")
	other.Drop("game.txt", file)
	other.Reload()
	other.Do("redo")
	other.Sees(larder + "&moves=6ga6")
}

func TestSlowRestoreThatIsCalledOffChangesNothing(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	for seed := range 30 {
		tab.Go(fmt.Sprint(quiet, "&seed=", seed))
		tab.Type("5")
	}
	tab.Do("saved", "download-all")
	other := pagetest.Open(t, quiet)
	other.Held, other.Slow = true, true
	other.Drop("games.txt", tab.Downloads["robotworld-saved-games.txt"])
	other.StepUntil("cancel")
	other.Do("cancel")
	other.Release()
	other.Reads("Nothing has changed")
	other.Do("close")
	other.ExpectSaved()
}

func TestRestoreSaysWhatCameOfIt(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("26")
	tab.Do("restart")
	tab.Type("8")
	tab.Do("edit")
	tab.Click(0, 0)
	tab.Do("saved", "download-all")
	file := tab.Downloads["robotworld-saved-games.txt"]

	other := pagetest.Open(t, sheltered)
	other.Drop("games.txt", strings.Replace(file, "moves=26", "moves=27", 1))
	other.Reads("Restored 1 draft, 1 game. Left out, as cut short or garbled: 1.")
	other.Pick("games.txt", strings.TrimSuffix(file, "[end]\n"))
	other.Reads("Restored 1 game. Already here: 2 saves. The file lacks its end")
	other.Choose("Draft of a RobotWars board: 8 by 8")
	other.Reads("Board editor")
	other.Do("saved")
	other.Pick("games.txt", strings.Replace(file, "format 1", "format 2", 1))
	other.Alerts("games.txt", "newer release")
}
