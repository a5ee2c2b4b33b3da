package e2e

import (
	"testing"

	"robotworld/web/e2e/driver"
)

// stillness spares each audit the wait for pieces to slide and panels to fade in.
var stillness = driver.Media("prefers-reduced-motion", "reduce")

func TestEveryScreenPassesTheAuditInBothThemes(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "", stillness)
	p.tour(allScreens(), p.auditBothThemes)
}

func (p *player) auditBothThemes(t *testing.T) {
	t.Helper()
	p.Set(driver.Theme("dark"))
	t.Run("dark", func(t *testing.T) { auditColours(t, p.Page) })
	p.Set(driver.Theme("light"))
	t.Run("light", func(t *testing.T) { audit(t, p.Page) })
}

func TestMainScreensPassTheAuditOnAPhone(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "", driver.Phone(360, 640), stillness)
	p.tour(mainScreens(), func(t *testing.T) { audit(t, p.Page) })
}

func TestPlainSymbolsPassTheAuditInBothThemes(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "", stillness)
	p.flipSymbols()
	for _, game := range []string{"board=O@P..R/..*..D/%23....F", rogueMap("@)]C  S/#~!G.RL/A#####*")} {
		p.open(game)
		p.auditBothThemes(t)
	}
}

func TestForcedColoursKeepPiecesMarksAndIcons(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, parOfFive, driver.Media("forced-colors", "active"), stillness)
	p.Press("KeyH")
	p.WaitFor("td[data-hint]")
	// Forced colours drop shadows and repaint backgrounds, so whatever relies on those alone vanishes.
	const vanished = `(() => {
		const all = selector => [...document.querySelectorAll(selector)];
		const paper = getComputedStyle(document.body).backgroundColor.match(/\d+/g).slice(0, 3).join();
		const isPaper = colour => colour.match(/\d+/g).slice(0, 3).join() === paper;
		const blank = ({content, backgroundImage}) => content === '""' && backgroundImage === "none";
		const look = e => (s => [s.borderColor, s.borderWidth, s.outlineStyle, s.backgroundColor, s.textDecorationLine].join())(getComputedStyle(e));
		const [down, up] = ["true", "false"].map(state => all("nav [aria-pressed=" + state + "]")[0]);
		return [
			...all("td.top").filter(td => blank(getComputedStyle(td, "::after"))),
			...all("td:is(.reach, [data-hint])").filter(td => getComputedStyle(td).outlineStyle === "none"),
			...all("button.icon").filter(button => isPaper(getComputedStyle(button, "::before").backgroundColor) &&
				isPaper(getComputedStyle(button).backgroundColor)),
			...look(down) === look(up) ? [down] : [],
		].map(e => e.outerHTML.slice(0, 120));
	})()`
	for range 2 {
		for _, element := range driver.Eval[[]string](p, vanished) {
			t.Errorf("this cannot be made out: %s", element)
		}
		p.flipSymbols()
	}
}
