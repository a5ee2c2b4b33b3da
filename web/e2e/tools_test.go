package e2e

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"robotworld/web/e2e/driver"
)

// lacking ends a test whose tool is not installed. In CI that is a failure.
// Elsewhere it is a skip, which build.sh repeats after the results.
func lacking(t *testing.T, advice string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(advice)
	}
	if name := os.Getenv("ROBOTWORLD_SKIPS"); name != "" {
		file, err := os.OpenFile(name, os.O_APPEND|os.O_WRONLY, 0)
		if err != nil {
			t.Fatal(err)
		}
		_, err = fmt.Fprintln(file, "NOT EVERY TEST RAN:", advice)
		if err := errors.Join(err, file.Close()); err != nil {
			t.Fatal(err)
		}
	}
	t.Skip(advice)
}

// audit fails the test for each fault that axe-core finds in what the page shows now, frames aside.
func audit(t *testing.T, page *driver.Page) {
	t.Helper()
	runAxe(t, page, `rules: {"target-size": {enabled: true}}`)
}

// auditColours is the part of [audit] that another theme can change.
func auditColours(t *testing.T, page *driver.Page) {
	t.Helper()
	runAxe(t, page, `runOnly: ["color-contrast", "link-in-text-block"]`)
}

func runAxe(t *testing.T, page *driver.Page, options string) {
	t.Helper()
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	if err != nil {
		lacking(t, `the accessibility checks need axe-core: install Node.js, then run "npm ci" in web/`)
	}
	if !driver.Eval[bool](page, "'axe' in window") {
		page.Run(string(axe))
	}
	// Colours that are still fading in would be judged as they are at that moment.
	page.Wait(`document.getAnimations().every(a => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)`)
	violations := `(await axe.run({iframes: false, resultTypes: ["violations"], ` + options + `})).violations
		.flatMap(rule => rule.nodes.slice(0, 3).map(node => rule.id + " at " + node.target + ": " + node.failureSummary))`
	for _, violation := range driver.Eval[[]string](page, violations) {
		t.Error(violation)
	}
}
