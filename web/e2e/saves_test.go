package e2e

import (
	"strings"
	"testing"

	"robotworld/web/e2e/driver"
)

const (
	savedEntry = "button[data-saved]"
	// journalIsEmpty holds once the database has every change.
	journalIsEmpty = `!Object.keys(localStorage).some(key => key.startsWith("robotworld:pending:"))`

	blockLocalStorage = `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError") }});`
	blockDatabase     = `Object.defineProperty(window, "indexedDB", {get() { throw new DOMException("denied", "SecurityError") }});`
)

func TestSavesOutlastAnEmptiedLocalStorageAndANewRevision(t *testing.T) {
	t.Parallel()
	files := map[string][]byte{}
	for _, revision := range []string{"4", "5"} {
		for name, content := range release(t).Files {
			files["mod_resource/content/"+revision+"/"+name] = content
		}
	}
	server := serveFiles(t, files)
	page := visit(t, server.URL("mod_resource/content/4/index.html#"+quietBoard),
		driver.Script(`if (navigator.storage) navigator.storage.persist = async () => window.askedToPersist = true`))
	playPad(page, "26")
	page.Wait("window.askedToPersist && " + journalIsEmpty)
	page.Run("localStorage.clear(); sessionStorage.clear()")
	page.Goto(server.URL("mod_resource/content/5/index.html#" + quietBoard))
	waitPosition(t, page.Document, quietBoard+"&moves=26")
}

func TestDeletedDatabaseIsWrittenAgain(t *testing.T) {
	t.Parallel()
	page := play(t, quietBoard)
	playPad(page, "26")
	page.Wait(journalIsEmpty)
	page.Wait(`new Promise(done => indexedDB.deleteDatabase("robotworld").onsuccess = () => done(true))`)
	page.Wait(`new Promise(done => robotworld.database.then(database =>
		database.transaction("saves").objectStore("saves").count().onsuccess = event => done(event.target.result > 0)))`)
	page.Run("localStorage.clear()")
	reloadGame(page)
	waitPosition(t, page.Document, quietBoard+"&moves=26")
}

func TestMoveThatTheDatabaseNeverGotIsThere(t *testing.T) {
	t.Parallel()
	page := play(t, quietBoard)
	playPad(page, "2")
	page.Wait(journalIsEmpty)
	page.Run("IDBTransaction.prototype.commit = function () { this.onabort = null; this.abort() }") // as if the tab had died first
	playPad(page, "6")
	reloadGame(page)
	waitPosition(t, page.Document, quietBoard+"&moves=26")
	page.Wait(journalIsEmpty)
}

func TestEitherStoreAloneSaves(t *testing.T) {
	t.Parallel()
	for _, script := range []string{blockLocalStorage, blockDatabase} {
		page := play(t, quietBoard, driver.Script(script))
		playPad(page, "26")
		reloadGame(page)
		waitPosition(t, page.Document, quietBoard+"&moves=26")
		if page.Shows(noticeBanner) {
			t.Errorf("it says %q", page.Text(noticeBanner))
		}
	}
}

func TestFullStorageIsToldOnce(t *testing.T) {
	t.Parallel()
	page := play(t, quietBoard)
	page.Run(`Storage.prototype.setItem = IDBObjectStore.prototype.put = () => { throw new DOMException("The quota is used up.", "QuotaExceededError") }`)
	playPad(page, "26")
	page.WaitText(noticeBanner, "storage is full")
	page.Click(driver.Action("dismiss"))
	playPad(page, "3")
	runCommand(page.Document, "saved")
	page.WaitText(savedEntry, "At turn 3")
	if page.Shows(noticeBanner) {
		t.Errorf("it says again: %q", page.Text(noticeBanner))
	}
}

// shelfScript stores a game, and other pages' keys, as the release with one shelf in localStorage did.
const shelfScript = `Object.assign(localStorage, {
	theme: "dark", "/go-app/state": '{"Value":"1","ExpiresAt":"2001-01-01T00:00:00Z"}',
	"robotworld:game:0123456789abcdef": "sum=82c6abc0&game=robots&v=1&seed=3&turns=2&at=1790000000000&by=k3&status=playing&title=Old+one&moves=79",
})`

func TestTabsHearEachOtherAndAnOlderRelease(t *testing.T) {
	t.Parallel()
	const dump = `JSON.stringify(Object.entries(localStorage).sort())`
	address := serve(t).URL("index.html#" + quietBoard)
	first := visit(t, address)
	second := first.NewTab()
	second.Goto(address)
	second.WaitReady()
	playPad(first, "26")
	waitPosition(t, second.Document, quietBoard+"&moves=26")
	second.Press("KeyU")
	first.WaitTurn(1)
	playPad(second, "8")
	first.WaitText(noticeBanner, "another tab")
	second.WaitText(noticeBanner, "another tab")

	second.Wait(journalIsEmpty)
	before := driver.Eval[string](second, "("+shelfScript+","+dump+")")
	first.Wait(`new Promise(done => robotworld.database.then(database =>
		database.transaction("saves").objectStore("saves").getAll().onsuccess = event => done(event.target.result.join().includes("Old+one"))))`)
	runCommand(first.Document, "saved")
	clickText(first.Document, savedEntry, "Old one")
	waitPosition(t, first.Document, "seed=3&moves=79")
	second.Wait(dump+" === $0", before)
}

func TestSavedGamesAreDownloadedDeletedAndRestored(t *testing.T) {
	t.Parallel()
	page := play(t, shelteredBoard+"&title=Sheltered", watchExports)
	playPad(page, "555")
	runCommand(page.Document, "saved")
	page.Click(driver.Action("download-all"))
	file := downloaded(page.Document, "robotworld-saved-games.txt")
	page.Click(driver.Action("delete"))
	page.WaitGone(savedEntry)
	dismissDialog(page.Document)
	reloadGame(page)
	page.WaitTurn(0)

	runCommand(page.Document, "saved")
	pickFile(t, page.Document, "games.txt", strings.ReplaceAll(file, "\n", "\r\n"))
	clickText(page.Document, savedEntry, "Won at turn 3")
	page.WaitStatus("won")
}
