package e2e

import (
	"fmt"
	"testing"

	"robotworld/web/e2e/driver"
	"robotworld/web/e2e/firefox"
)

func TestPlaysInFirefox(t *testing.T) {
	t.Parallel()
	path, err := firefox.Find()
	if err != nil {
		lacking(t, err.Error())
	}
	server := serve(t)
	tab := firefox.Launch(t, path)
	board := fmt.Sprintf("document.querySelector(%q)", driver.Board)
	open := func(fragment string) {
		tab.Goto(server.URL("index.html#" + fragment))
		tab.Wait(board + " && !document.querySelector('.splash')")
	}

	for _, game := range []string{"game=robots&" + quietBoard, "game=rogue&board=@...A/...../....*"} {
		open(game)
		tab.Click(driver.Square(1, 0))
		tab.Wait(board + ".dataset.turn === '1'")
		tab.Press("a")
		tab.Wait(board + ".dataset.turn === '2' && " + journalIsEmpty)
		tab.Wait(fmt.Sprintf("document.querySelector(%q)", driver.Square(0, 0)+"[data-kind~=player]"))
		tab.Wait("navigator.serviceWorker.controller") // a page that loads while the worker starts may miss it
	}

	// The rest comes from the offline copy, which proves that too.
	server.Stop()
	tab.Eval("localStorage.clear()")
	open(quietBoard)
	tab.Wait(board + ".dataset.turn === '2'") // from the database
	for _, record := range goldenRecords(t) {
		t.Log(record.name)
		tab.Eval(fmt.Sprintf("location.hash = %q", record.fragment))
		tab.Wait(record.shown())
	}
}
