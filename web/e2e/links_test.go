package e2e

import (
	"net/url"
	"strings"
	"testing"

	"robotworld/web/e2e/driver"
)

func TestShareCopiesALinkAndBackAndForwardFollowTheFragment(t *testing.T) {
	t.Parallel()
	server := serve(t)
	page := visit(t, server.URL("index.html#"+quietBoard), watchExports)
	playPad(page, "2")
	page.Click(driver.Action("share"))
	address := filledValue(page.Document, linkField)
	page.Wait("window.copied === $0", address)
	waitPosition(t, page.Document, address)
	if !strings.HasPrefix(address, server.URL("index.html#game=robots&v=1&end=")) {
		t.Errorf("the link is %s", address)
	}

	page.SetFragment(larderMap + "&moves=6&unknown=key")
	waitPosition(t, page.Document, larderMap+"&moves=6")
	page.WaitGone(openDialog) // it was about the game before
	page.Run("history.back()")
	waitPosition(t, page.Document, quietBoard+"&moves=2")
	page.Run("history.forward()")
	waitPosition(t, page.Document, larderMap+"&moves=6")
}

func TestBadLinkLeavesAPlayablePageAndTextStaysText(t *testing.T) {
	t.Parallel()
	const markup = `<b id=made>"&amp;'</b>x`
	escaped := url.QueryEscape(markup)
	page := play(t, "50%")
	page.WaitText(alertBanner, "% sign")
	playPad(page, "5")

	page.SetFragment(quietBoard + "&title=" + escaped + "&seed=" + escaped)
	page.WaitText("main", markup)
	playPad(page, "5")
	page.SetFragment("game=" + escaped)
	page.WaitText(alertBanner, markup)
	runCommand(page.Document, "saved")
	page.WaitText(openDialog, markup)
	if page.Count("#made") > 0 {
		t.Error("the link's text became an element")
	}
}

func TestSlowGameShowsProgressAndCanBeCalledOff(t *testing.T) {
	t.Parallel()
	nest := "@#A*/" + strings.Repeat("#", 80) + strings.Repeat("/"+strings.Repeat("S ", 40), 78)
	page := browser.NewPage(t)
	page.Goto(serve(t).URL("index.html#" + rogueMap(nest) + "&moves=" + strings.Repeat("5", 19_000)))
	page.Wait("document.querySelector('.waiting progress')?.value > 0")
	page.Click(driver.Action("cancel"))
	page.WaitReady()
	playPad(page, "5")
	played := page.Hooks()

	page.Click(driver.Action("reopen"))
	page.Click(driver.Action("cancel"))
	waitHooks(page.Document, played)
	reloadGame(page)
	waitHooks(page.Document, played)
}

func TestGameThatPilesUpEverythingOpensInLittleMemory(t *testing.T) {
	t.Parallel()
	// The player sweeps an 80x80 field of carrots, row by row, and drops them all on the last square.
	var moves strings.Builder
	for row := range 80 {
		moves.WriteString(strings.Repeat([]string{"6ga", "4ga"}[row%2], 79))
		if row < 79 {
			moves.WriteString("2ga")
		}
	}
	moves.WriteString(strings.Repeat("da", 6399))
	field := "@" + strings.Repeat("/"+strings.Repeat("C", 80), 80)[2:]
	page := play(t, rogueMap(field)+"&moves="+moves.String(), driver.KeepMemory)
	page.WaitTurn(3 * 6399)
	if megabytes := driver.Eval[int](page, "wasmMemory.buffer.byteLength >> 20"); megabytes > 150 {
		t.Errorf("it took %d MiB", megabytes)
	}
}
