package e2e

import (
	"net/url"
	"testing"

	"robotworld/web/e2e/driver"
	"robotworld/web/pack/site"
)

func TestDeathOfTheProgramShowsAWayOn(t *testing.T) {
	t.Parallel()
	crasher, err := site.Compile(t.Context(), "./testdata/crasher")
	if err != nil {
		t.Fatal(err)
	}
	faulty, err := site.Assemble(webSources, crasher)
	if err != nil {
		t.Fatal(err)
	}
	for _, fault := range []string{"start", "click", "exit", "recursion"} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			page := browser.NewPage(t)
			page.AllowErrors("a planted fault", "Maximum call stack size")
			page.Goto(serveFiles(t, faulty.Files).URL("#game=rogue&embed=1&seed=old&moves=66&fault=" + fault))
			if fault != "start" {
				page.Click("#fault")
			}
			page.WaitText(splashAlert, "The game stopped")
			if fault == "start" || fault == "click" {
				page.WaitText(splashAlert, "a planted fault, at main.go:")
			}
			page.WaitFor(tryAgain)

			page.Leave(func() { page.Click(".splash a") })
			page.WaitFor("#fault")
			link, err := url.ParseQuery(driver.Eval[string](page, "location.hash.slice(1)"))
			if err != nil || link.Get("game") != "rogue" || link.Get("embed") != "1" || link.Get("seed") == "old" || len(link) != 3 {
				t.Errorf("the fresh game is %v (%v), want the same game and embedding with a new seed", link, err)
			}
		})
	}
}
