package e2e

import (
	"os"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/web/e2e/driver"
)

func TestRowsOfCodeArriveWhileAnOverruleIsTyped(t *testing.T) {
	t.Parallel()
	needWorkshop(t)
	firstStep, err := os.ReadFile("../../engine/exercises/game/testdata/step1.py")
	if err != nil {
		t.Fatal(err)
	}
	set := coursetest.Steps("robotwars-1", "robotwars-2")
	page := visit(t, serve(t).URL("index.html#"+shelteredBoard))
	runCommand(page.Document, "check")
	page.Fill(linkThatWasSet, set)
	page.WaitFor("input[data-secret]")
	page.Fill(pastedLinks, coursetest.HandInCode(set, "ada", string(firstStep), "while True: pass")+"\n"+
		coursetest.HandInCode(set, "bo"))
	page.Click(driver.Action("run-check"))

	page.Click("tr[data-student=bo] input[data-overrule]")
	page.Press("Digit4")
	page.WaitFor(`tr[data-student=ada][data-grade="50"]`)
	page.WaitGone(driver.Action("cancel"))
	page.Press("Digit2")
	page.WaitFor(`tr[data-student=ada] + tr[data-student=bo][data-grade="42"]`)

	page.Click("tr[data-student=ada] " + driver.Action("read-code"))
	page.WaitFor("dialog .listing:focus li.failing[aria-current]")
}
