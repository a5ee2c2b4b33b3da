package e2e

import (
	"bytes"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"

	"robotworld/web/e2e/driver"
	"robotworld/web/pack/site"
)

func TestCoursePageScrollsOverTheBoardButNotUnderAHeldFinger(t *testing.T) {
	t.Parallel()
	const tall = `<meta name="viewport" content="width=device-width"><p style="height: 100px"></p>`
	page := lesson(t, serve(t), tall+`<iframe title="Game" width="320" height="400" style="border: 0" src="`+site.Page+`#embed=1&title=Week+3&turns=1&`+parOfFive+`"></iframe>`,
		driver.Phone(360, 640))
	game := page.Frame("iframe")
	game.WaitFor(noticeBanner)
	const fits = `(frame => frame.scrollHeight <= frame.clientHeight && frame.querySelector("td").offsetWidth >= 24)(document.querySelector(".frame"))`
	if !driver.Eval[bool](game, fits) {
		t.Error("the notice has taken the board's room")
	}

	page.FingerDown(game.Locate(driver.Square(5, 10)))
	game.WaitFor("td[data-aim]")
	page.FingerMove(driver.Point{X: 180, Y: 50})
	page.FingerUp()
	game.WaitText("[role=status]", "No move is chosen.")

	page.FingerDown(game.Locate(driver.Square(5, 10)))
	game.WaitFor("td[data-aim]")
	page.FingerMove(game.Locate(driver.Square(4, 8)))
	game.WaitFor(driver.Square(4, 8) + "[data-aim]")
	page.FingerUp()
	game.WaitTurn(1)
	if got := driver.Eval[int](page, "scrollY"); got != 0 {
		t.Errorf("the preview scrolled the page by %d", got)
	}

	at := game.Locate(driver.Square(5, 7))
	driver.Call(page, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: at.X, Y: at.Y, DeltaX: 1, DeltaY: 40})
	page.Wait("scrollY === 40")
	game.Stroke(driver.Square(8, 9), driver.Square(8, 4))
	page.Wait("scrollY > 80")
	game.WaitTurn(1)
}

func TestDoubleClickIsOneActionAndSpaceAfterAChoiceWaits(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, openField)
	p.DoubleClick(driver.Square(4, 3))
	p.DoubleClick(driver.Square(4, 3))
	p.Click(driver.Square(4, 3))
	p.DoubleClick(driver.Action("undo"))
	p.sees(openField + "&moves=6")

	p.DoubleClick(driver.Action("puzzles"))
	p.DoubleClick(p.labelled("5. "))
	p.WaitText(".caption", "Puzzle 5")
	p.hears("A collision leaves a pile")

	p.open(laden)
	p.choose("drop")
	p.DoubleClick(driver.Action("choose"))
	p.sees(laden + "da")

	p.Run("document.querySelector($0).focus()", driver.Action("maps"))
	p.Press("Enter")
	p.WaitFor(openDialog)
	p.WaitGone("[data-resting]")
	p.Press("Enter")
	p.Find("unseen")
	p.Press("Space")
	p.WaitTurn(1)
}

func TestTranslatedPageGoesOnUpdatingAndNeverShiftsItsBoard(t *testing.T) {
	t.Parallel()
	const (
		translate = `const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), texts = [];
			while (walker.nextNode()) texts.push(walker.currentNode);
			for (const text of texts) text.replaceWith(Object.assign(document.createElement("font"), {textContent: text.data}))`
		place = `JSON.stringify(document.querySelector($0).getBoundingClientRect())`
	)
	p := newPlayer(t, "seed=1", driver.Phone(360, 640))
	before := driver.Eval[string](p, place, driver.Board)
	for _, step := range []struct{ key, selector, text string }{
		{"KeyH", messageLine, "of its landings"}, {"KeyT", messageLine, "scrap"}, {"Numpad5", ".facts", "Turn 1"},
		{"KeyU", messageLine, "Undone"}, {"Numpad8", "[role=log]", "You move up"},
	} {
		p.Run(translate)
		p.Press(step.key)
		p.WaitText(step.selector, step.text)
		if got := driver.Eval[string](p, place, driver.Board); got != before {
			t.Errorf("after %s the board went from %s to %s", step.key, before, got)
		}
	}
	p.Run(translate)
	p.open(rogueMap("@S#/###/A#*") + "&title=" + url.QueryEscape("שבוע 3!"))
	p.Run(translate)
	p.Press("Space")
	p.WaitText("[data-stats]", "Hits:19(20)")
	p.Wait(`getComputedStyle(document.querySelector(".caption")).direction === "rtl"`)
}

func TestPrintedBoardHasItsPiecesAndTitleOnOneSheet(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "seed=1&size=40x40&robots=30&tools=&title=Week+3", driver.Theme("dark"))
	p.WaitFor(".edges .top-robots-robot")
	pdf := driver.Call(p.Page, cdppage.PrintToPDF, cdppage.PrintToPDFParams{}).Data
	if sheets := bytes.Count(pdf, []byte("/Type /Page\n")); sheets != 1 {
		t.Errorf("it takes %d sheets", sheets)
	}
	driver.Call(p.Page, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	p.WaitGone(".toolbar")
	p.WaitFor(".caption")
	p.Wait(`getComputedStyle(document.querySelector("td.top")).printColorAdjust === "exact" &&
		document.querySelector($0).getBoundingClientRect().bottom <= innerHeight`, driver.Board)
}

func TestDailyBoardFollowsAChangeOfTheClocks(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, parOfFive)
	for _, zone := range []string{"Pacific/Kiritimati", "Pacific/Pago_Pago"} { // never on the same day
		driver.Call(p.Page, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
		p.choose("ways")
		p.Click(driver.Action("daily"))
		p.Wait(`document.querySelector(".caption").textContent.endsWith(new Date().toLocaleDateString("sv"))`)
	}
}

func TestOneFileCopyIsDownloadedOfflineAndPlays(t *testing.T) {
	t.Parallel()
	server := serve(t)
	page := visit(t, server.URL(""), watchExports)
	waitOfflineReady(page)
	server.Stop()
	page.AllowErrors(site.Standalone) // it asks for the host's copy, which has the teacher's tools too
	page.Click(driver.Action("menu"))
	page.Click("a[download]")
	html := downloaded(page.Document, site.Standalone)
	if !strings.Contains(html, "Permission is hereby granted") {
		t.Error("it lacks the licences")
	}
	copied := openFromDisk(t, []byte(html), "#"+quietBoard)
	copied.WaitReady()
	playPad(copied, "2")
}
