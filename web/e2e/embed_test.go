package e2e

import (
	"fmt"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/web/e2e/driver"
	"robotworld/web/pack/site"
)

// keepMessages lists in the host page what its frames post.
var keepMessages = driver.Script(`window.posted = subject => messages.filter(message => message.subject === subject);
	window.messages = [];
	addEventListener("message", event => messages.push(event.data));`)

func TestEmbedDialogMakesASnippetThatPlays(t *testing.T) {
	t.Parallel()
	const title = `"Q&A" <i>100%</i> #3's`
	server := serve(t)
	page := visit(t, server.URL("index.html#"+shelteredBoard+"&moves=5"), watchExports)
	runCommand(page.Document, "embed")
	page.Fill(openDialog+" input[type=text]:read-write", title)
	clickText(page.Document, openDialog+" label", "Undo")
	clickText(page.Document, openDialog+" label", "Hints")

	expectEmbed := func(game *driver.Document) {
		game.WaitText("main", title)
		game.WaitFor(driver.Action("new"))
		game.WaitGone(driver.Action("undo"))
		game.WaitGone(driver.Action("hint"))
		game.WaitGone("header")
		waitPosition(t, game, shelteredBoard)
	}
	expectEmbed(page.Frame(openDialog + " iframe"))

	page.Click(driver.Action("copy-snippet"))
	page.Wait("window.copied === document.querySelector('[data-snippet]').value")
	if l := readLink(t, page.Value(linkField)); l.Title() != title || l.Get(engine.ToolsKey) != "preview,new,settings,edit" || l.Get(engine.VersionKey) != "1" {
		t.Errorf("the link is %s", l)
	}
	course := lesson(t, server, page.Value("[data-snippet]"))
	if got := course.Attr("iframe", "title"); got != title {
		t.Errorf("the frame's title is %q", got)
	}
	expectEmbed(course.Frame("iframe"))
}

func TestEmbedFitsItsFrameAndLeavesTheFocusAlone(t *testing.T) {
	t.Parallel()
	const misfits = `[
		...[document.documentElement, document.body].filter(e => e.scrollWidth > innerWidth || e.scrollHeight > innerHeight),
		...[...document.querySelectorAll("[role=status], [data-stats], [aria-label=Controls] [data-action], [data-action=pickup], td[data-kind~=player]")]
			.filter(e => (box => box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)(e.getBoundingClientRect())),
	].map(e => e.cloneNode().outerHTML)`
	page := lesson(t, serve(t), `<input autofocus>`+iframe("", site.Page+"#embed=1&seed=1"))
	page.Run("document.querySelector('input').focus()")
	game := page.Frame("iframe")
	game.WaitReady()
	for _, fragment := range []string{
		"seed=1&title=Week+3", "game=rogue&seed=1", "seed=1&size=40x40", shelteredBoard + "&moves=555",
		"seed=2&title=" + strings.Repeat("W", 200), "game=rogue&board=x.y/.../...", // the last has four notices
	} {
		game.SetFragment("embed=1&" + fragment)
		waitPosition(t, game, fragment)
		for _, size := range [][2]int{{320, 400}, {320, 700}, {520, 400}, {720, 480}, {1200, 400}, {1000, 640}} {
			page.Run(`Object.assign(document.querySelector("iframe"), {width: $0, height: $1})`, size[0], size[1])
			game.Wait("innerWidth === $0 && innerHeight === $1 && !"+misfits+".length", size[0], size[1], fragment)
		}
	}
	if focus := driver.Eval[string](page, "document.activeElement.tagName"); focus != "INPUT" {
		t.Errorf("the focus went to the %s", focus)
	}
}

func TestHostHearsOfEachGameThatPlayEnds(t *testing.T) {
	t.Parallel()
	page := lesson(t, serve(t), iframe("", site.Page+"#embed=1&"+shelteredBoard+"&moves=555"), keepMessages)
	game := page.Frame("iframe")
	game.WaitReady()
	expectResult := func(number int, want, position string) {
		t.Helper()
		page.Wait("posted('robotworld.result').length >= $0", number)
		result := driver.Eval[map[string]any](page, "posted('robotworld.result')[$0 - 1]", number)
		if got := fmt.Sprintln(result["game"], result["status"], result["turns"], result["par"], len(result)); got != want+" 6\n" {
			t.Fatalf("message %d is %v", number, result)
		}
		waitPosition(t, game, result["link"].(string))
		waitPosition(t, game, position)
	}

	runCommand(game, "restart")
	page.Press("Numpad6")
	expectResult(1, "robots lost 1 3", shelteredBoard+"&moves=6")
	page.Press("KeyU", "Space", "Space", "Space")
	expectResult(2, "robots won 3 3", shelteredBoard+"&moves=555")

	runCommand(game, "replay")
	game.Click(driver.Action("previous"))
	game.WaitTurn(2)
	game.Click(driver.Action("done"))
	game.WaitTurn(3)
	game.SetFragment("embed=1&" + larderMap + "&moves=6666ga")
	game.WaitTurn(5)
	game.ClickSquare(5, 0)
	expectResult(3, "rogue won 6 <nil>", larderMap+"&moves=6666ga6")
}

func TestHostHearsWhenTheNeededHeightChanges(t *testing.T) {
	t.Parallel()
	const heights = "posted('lti.frameResize').map(message => message.height)"
	page := lesson(t, serve(t), iframe("", site.Page+embedded), keepMessages)
	game := page.Frame("iframe")
	game.WaitReady()
	page.Wait(heights + ".length")
	page.Run(`document.querySelector("iframe").height = ` + heights + `[0]`)
	stayOneTurn(game)
	game.SetFragment("embed=1&seed=1&size=20x20")
	page.Wait(heights + ".length > 1")
	if got := driver.Eval[[]int](page, heights); len(got) != 2 || got[0] < 400 || got[1] <= got[0] {
		t.Errorf("for a small board and then a large one, the heights are %v", got)
	}
}

func TestWhatASandboxBlocksIsOfferedAsText(t *testing.T) {
	t.Parallel()
	const offered = openDialog + " textarea"
	game := lesson(t, serve(t), iframe(sandbox, site.Page+embedded)).Frame("iframe")
	stayOneTurn(game)
	game.WaitText(noticeBanner, "cannot save")

	game.Click(driver.Action("newtab"))
	waitPosition(t, game, filledValue(game, offered))
	dismissDialog(game)

	runCommand(game, "share")
	waitPosition(t, game, filledValue(game, linkField))
	game.Click(driver.Action("download"))
	game.Wait("document.querySelector($0).value.endsWith('&moves=5\\n')", offered)
	dismissDialog(game)

	runCommand(game, "edit")
	game.Click(driver.Action("download-board"))
	waitValue(game, offered, "9 3\n@........\n.......R.\n.........\n")
}
