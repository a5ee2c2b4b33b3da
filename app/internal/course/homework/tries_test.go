package homework_test

import (
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

// anasTab opens an assignment of these tasks as Ana, at the first.
func anasTab(t *testing.T, tasks ...string) *pagetest.Tab {
	t.Helper()
	return pagetest.Open(t, set(tasks...)+asAna+"&open=1")
}

func TestASavedTaskIsThatTaskAgainForItsStudent(t *testing.T) {
	ana := anasTab(t, walled, "seed=9")
	ana.Type("52")
	bo := ana.Browser.Open(set(walled, "seed=9") + "&student=bo&open=1")
	bo.Type("5")

	later := ana.Browser.AfterPowerCut().Open("seed=1")
	later.ExpectSaved("ID bo", "ID ana17")
	later.OpenSaved("ID ana17")
	later.Reads("Your ID: ana17", "Task 1 · Goal: win")
	later.Type("8")
	later.Browser.Open(set(walled, "seed=9") + asAna).ExpectTasks("won open")
	later.Browser.Open(set(walled, "seed=9") + "&student=bo").ExpectTasks("open open")

	if free := later.Browser.Open(walled); free.Shows("best") {
		t.Error("free play offers a student's win")
	}
}

func TestEarlierTriesAreOnOfferInTheTask(t *testing.T) {
	long := strings.Repeat("5", 983)
	tab := anasTab(t, pagetest.Quiet+"&tools=")
	tab.Type(long)
	tab.Do("restart")
	tab.Type("2")
	tab.Reload()
	tab.Do("tries")
	tab.Choose("At turn 983")
	tab.Type("5")
	tab.Reload()
	tab.Sees(pagetest.Quiet + "&moves=5" + long)
	tab.Do("tries")
	tab.Choose("At turn 1:")
	tab.Sees(pagetest.Quiet + "&moves=2")
}

func TestTheTryInHandGoesOnElsewhere(t *testing.T) {
	for _, second := range []string{"", "5", "52", "55555"} {
		for _, first := range []string{"5544", "528"} {
			frame := pagetest.Open(t, set("seed=9", walled)+asAna+"&open=2&embed=1")
			frame.Type(first)
			frame.Do("retry")
			frame.Type(second)
			newTab := pagetest.Open(t, fragmentOf(pagetest.Parts[view.Anchor](frame)[0].Address))
			newTab.Sees(walled + "&moves=" + second)

			phone := pagetest.Open(t, fragmentOf(frame.HandIn()))
			phone.Reload()
			phone.OpenTask(2)
			phone.Sees(walled + "&moves=" + second)
		}
	}
}

func TestTheBestResultFromElsewhereIsAnEarlierTry(t *testing.T) {
	home := anasTab(t, walled)
	home.Type("28")
	phone := anasTab(t, walled)
	phone.Type("55")
	phone.Go(fragmentOf(home.HandIn()))
	phone.Sees(walled + "&moves=55")
	phone.Do("tries")
	phone.Choose("Won at turn 2")
	phone.Sees(walled + "&moves=28")
}

func TestAnOldLinkLeavesTheTryInHand(t *testing.T) {
	tab := anasTab(t, walled)
	tab.Type("55")
	early := tab.HandIn()
	tab.Do("restart")
	tab.Type("2")
	tab.Go(fragmentOf(early))
	tab.Sees(walled + "&moves=2")
}

func TestAHalfPlayedTaskOutlivesRenamingAndRenumbering(t *testing.T) {
	tab := pagetest.Open(t, set(walled+"&id=w")+"&id=k"+asAna)
	tab.Type("5544")
	tab.Do("retry")
	tab.Type("2")
	tab.Go(set("seed=9", walled+"&id=w&tools=hint") + "&id=k&assignment=B&embed=1&open=2" + asAna)
	tab.Sees(walled + "&moves=2")
}
