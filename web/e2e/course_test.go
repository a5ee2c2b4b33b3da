package e2e

import (
	"strings"
	"testing"

	"robotworld/web/e2e/driver"
)

func openCourse(t *testing.T, options ...driver.Option) (page *driver.Page, robots, rogue *driver.Document) {
	t.Helper()
	page = browser.NewPage(t, options...)
	page.Goto(serve(t).URL("course.html"))
	robots, rogue = page.Frame("#robots"), page.Frame("#rogue")
	robots.WaitReady()
	rogue.WaitReady()
	return page, robots, rogue
}

func pressPad(page *driver.Page, digits string) {
	for _, digit := range digits {
		page.Press("Numpad" + string(digit))
	}
}

func TestCoursePageShowsEachResultUnderItsGame(t *testing.T) {
	t.Parallel()
	page, robots, rogue := openCourse(t)
	page.Run(`postMessage({subject: "robotworld.result", status: "forged", turns: 1, par: 1, link: ""}, "*")`)

	robots.ClickSquare(2, 6)
	pressPad(page, "3635")
	page.WaitText("#robots-result", "Result: won")
	robots.Click(driver.Action("retry"))
	page.Run(`document.getElementById("robots-result").textContent = ""`)
	robots.ClickSquare(2, 6)
	pressPad(page, "999")
	robots.WaitStatus("lost")
	page.WaitText("#robots-result", "Result: won")
	if got := page.Text("#rogue-result"); got != "No result yet." {
		t.Errorf("the game that was not played shows %q", got)
	}

	rogue.ClickSquare(rogue.Find("player"))
	pressPad(page, "22666666666866666668")
	page.Press("KeyG")
	pressPad(page, "22422244444444444")
	page.WaitText("#rogue-result", "Result: won")

	page.Reload()
	page.WaitText("#robots-result", "Result: won")
	_, link, _ := strings.Cut(page.Text("#robots-result"), "link: ")
	visit(t, link).WaitStatus("won")
}

func TestCoursePageIsAccessible(t *testing.T) {
	t.Parallel()
	page, _, _ := openCourse(t, driver.Phone(360, 640))
	if driver.Eval[bool](page, "document.documentElement.scrollWidth > 360") {
		t.Error("the page scrolls sideways on a phone")
	}
	for _, theme := range []string{"light", "dark"} {
		page.Set(driver.Theme(theme))
		audit(t, page)
	}
}
