package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"robotworld/web/e2e/driver"
)

func needWorkshop(t *testing.T) {
	t.Helper()
	if compiled(t).Workshop == nil {
		lacking(t, "the workshop's tests need Node.js, and the packages that build.sh installs with npm")
	}
}

func TestLinkedCaseIsInSightOnAPhone(t *testing.T) {
	t.Parallel()
	needWorkshop(t)
	page := browser.NewPage(t, driver.Phone(360, 640), stillness)
	page.Goto(serve(t).URL("index.html#workshop=robotwars-1&case=.../.@./...+start"))
	page.Wait(`[".stage .pane-header", ".stage .board-room"].every(selector => {
		const part = document.querySelector(selector);
		const box = part?.getBoundingClientRect();
		return box && [box.top + 2, box.bottom - 2].every(y => part.contains(document.elementFromPoint(innerWidth / 2, y)));
	})`)
}

func TestWorkshopFromEditorToVerdictToPlay(t *testing.T) {
	t.Parallel()
	needWorkshop(t)
	const editor = "[role=textbox]"
	p := newPlayer(t, openField, stillness)
	p.Click(driver.Action("workshop"))
	p.Click("[data-step=robotwars-1]")

	// Letters, ? and Tab are the editor's, and Escape and Tab lead out of it.
	p.Click(editor)
	p.PressKey(driver.Key{Code: "KeyA", Modifiers: driver.Ctrl})
	p.Press("KeyN", "Enter", "Tab")
	p.PressKey(driver.Key{Code: "Slash", Key: "?"})
	p.PressKey(driver.Key{Code: "Enter", Modifiers: driver.Ctrl})
	p.WaitFor(`[data-verdict=error][data-line="2"]`)
	p.WaitText(".cm-line.error-line", "    ?")
	p.Press("Escape", "Tab")
	p.Wait("!document.activeElement.closest('code-editor')")
	p.auditBothThemes(t)

	modelAnswer, err := filepath.Abs("../../engine/exercises/game/testdata/sets.py")
	if err != nil {
		t.Fatal(err)
	}
	p.Upload("input[data-code]", modelAnswer)
	p.Click(driver.Action("check-code"))
	p.WaitFor("[data-verdict=passed]")

	p.Click(driver.Action("watch-code"))
	p.WaitFor("table[role=grid]:focus")
	p.Press("Home", "ArrowDown")
	p.WaitFor(".cm-line.current-line")
	audit(t, p.Page)

	p.Set(driver.Phone(768, 1024))
	p.Tap(driver.Action("play-code"))
	p.WaitTurn(0)
	p.TapSquare(p.Find("player"))
	p.WaitTurn(1)
	p.WaitFor("table[role=grid]:focus")
	p.Press("Space")
	p.WaitTurn(2)

	p.Reload()
	p.WaitText(editor, "def sign(n):")
	p.WaitFor(".done[data-step=robotwars-1]")
}

func TestACodeTaskFromItsLinkToTheHandIn(t *testing.T) {
	t.Parallel()
	needWorkshop(t)
	modelAnswer, err := filepath.Abs("../../engine/exercises/game/testdata/sets.py")
	if err != nil {
		t.Fatal(err)
	}
	student := browser.NewPage(t)
	student.Goto(serve(t).URL("#assignment=W&task1=workshop%3Drobotwars-1&task2=seed%3D9"))
	student.WaitFor(studentField + ":focus")
	student.Fill(studentField, "ana17")
	student.Press("Enter")
	student.Click(taskButton(1))
	student.WaitFor("input[data-code]")
	student.Upload("input[data-code]", modelAnswer)
	student.Click(driver.Action("check-code"))
	student.WaitFor(wonTask(1))
	audit(t, student)
	student.Click(driver.Action("hand-in"))
	student.WaitFor(driver.Action("download-file"))
	if link := filledValue(student.Document, linkField); !strings.Contains(link, "#handin=2x") {
		t.Errorf("the link is %.80q", link)
	}
}
