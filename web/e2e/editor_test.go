package e2e

import (
	"fmt"
	"strings"
	"testing"

	"robotworld/web/e2e/driver"
)

const (
	workbench = `section[aria-label="Board"]`
	draftText = workbench + " textarea"
)

func draftSquare(x, y int) string {
	return fmt.Sprintf(`table[role=grid] td[data-x="%d"][data-y="%d"]`, x, y)
}

func brushFor(label string) string { return fmt.Sprintf("%s[title=%q]", driver.Action("brush"), label) }

func editBoard(t *testing.T, fragment string, options ...driver.Option) *driver.Page {
	t.Helper()
	page := play(t, fragment, options...)
	runCommand(page.Document, "edit")
	page.WaitFor(workbench)
	return page
}

// waitDraft waits for the board text to be these lines, written with slashes.
func waitDraft(page *driver.Page, lines string) {
	waitValue(page.Document, draftText, strings.ReplaceAll(lines+"/", "/", "\n"))
}

func waitDrawn(page *driver.Page, x, y int, kind string) {
	page.Wait(`(document.querySelector($0).dataset.kind ?? "") === $1`, draftSquare(x, y), kind)
}

func TestEditorPaintsByTouch(t *testing.T) {
	t.Parallel()
	page := play(t, larderMap, driver.Phone(360, 640))
	page.Tap(driver.Action("menu"))
	page.Tap(driver.Action("edit"))
	page.Tap(brushFor("spider"))
	page.Tap(draftSquare(3, 0))
	waitDraft(page, "6 3/@C)SA*/######/######")
	page.Tap(driver.Action("undo"))
	waitDraft(page, "6 3/@C) A*/######/######")
	// The stroke comes last: Chromium may take it for a fling, which the next tap would only stop.
	page.Stroke(draftSquare(1, 1), draftSquare(3, 1))
	waitDraft(page, "6 3/@C) A*/#SSS##/######")
}

func TestEditorTakesMouseFieldsAndFiles(t *testing.T) {
	t.Parallel()
	page := editBoard(t, larderMap, watchExports)
	page.Click(brushFor("spider"))
	page.Drag(draftSquare(0, 2), draftSquare(3, 2))
	waitDraft(page, "6 3/@C) A*/######/SSSS##")
	waitDrawn(page, 1, 2, "spider")

	for _, width := range []string{"4", "81"} {
		page.Fill(workbench+" input[type=number]", width)
		page.Press("Tab")
		waitValue(page.Document, workbench+" input[type=number]", "4")
	}
	page.WaitGone(draftSquare(4, 0))
	page.Fill(draftText, "@ a\n*##\n###")
	waitDrawn(page, 2, 0, "amulet")
	waitValue(page.Document, draftText, "@ a\n*##\n###")

	pickFile(t, page.Document, "map.txt", "Caf\xe9\r\n4 3\r\n@\xa7 s\r\n\r\na*\r\n")
	waitDraft(page, "4 3/@  S/    /A*  ")
	page.WaitText(noticeBanner, "'§' (1)")
	dropFile(page.Document, "dropped.txt", "#  \n R \n  *\n")
	waitDraft(page, "3 3/#@ / R /  *")
	pasteText(page.Document, "@GA\n###\n##*")
	waitDraft(page, "3 3/@GA/###/##*")

	page.Reload()
	waitDraft(page, "3 3/@GA/###/##*")
	page.Click(driver.Action("download-board"))
	if got := downloaded(page.Document, "rogue-board.txt"); got != "3 3\n@GA\n###\n##*\n" {
		t.Errorf("the file is %q", got)
	}
}
