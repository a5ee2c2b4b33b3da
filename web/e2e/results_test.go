package e2e

import (
	"slices"
	"strings"
	"testing"

	"robotworld/web/e2e/driver"
)

const (
	linkThatWasSet = openDialog + " input[type=text]"
	resultRows     = `[aria-label="Results"] tbody tr`
)

func checkResults(page *driver.Page, set string, lines ...string) {
	page.Fill(linkThatWasSet, set)
	// Fill would enter a whole class line by line, and a paste is one change.
	page.Run(`Object.assign(document.querySelector($0), {value: $1}).dispatchEvent(new Event("input"))`,
		openDialog+" textarea", strings.Join(lines, "\n"))
	page.Click(driver.Action("run-check") + ":not([aria-disabled=true])")
}

func resultLines(page *driver.Page) []string {
	page.WaitFor(resultRows)
	return driver.Eval[[]string](page, `[...document.querySelectorAll($0)].map(row => [...row.cells].map(cell => cell.textContent).join("|"))`, resultRows)
}

func TestCopiedResultIsCheckedAgainstTheLinkThatWasSet(t *testing.T) {
	t.Parallel()
	set := serve(t).URL("index.html#" + shelteredBoard)
	page := visit(t, set, watchExports)
	page.Press("Numpad6", "KeyU", "KeyH")
	page.WaitFor("[data-hint]")
	playPad(page, "555")
	page.Click(driver.Action("result"))
	result := filledValue(page.Document, linkField)
	page.Wait("window.copied === $0", result)
	dismissDialog(page.Document)

	runCommand(page.Document, "check")
	page.WaitText(openDialog, "does not prove who found them")
	checkResults(page, set,
		"Zoë Ray: "+result,
		"=1+1\t"+set+"&moves=5",
		"<b>Bo</b> "+set+"&moves=58",
		"",
		"Cy, "+result[:len(result)-1],
		larderMap+"&moves=6666ga6",
		"Di was ill")
	want := []string{
		"1|Zoë Ray|robots|won|3|3|1|1|yes|",
		"2|=1+1|robots|unfinished|1|3|0|0|yes|",
		"3|<b>Bo</b>||||||||Move 2 is refused",
		"5|Cy||||||||The link is cut short",
		"6||rogue|won|6||0|0|no|",
		"7|Di was ill||||||||There is no link",
	}
	if got := resultLines(page); !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("the table is\n%s", strings.Join(got, "\n"))
	}

	page.Click(driver.Action("csv"))
	file := downloaded(page.Document, "robotworld-results.csv")
	for _, line := range []string{"\ufeffLine,Name,", "\r\n1,Zoë Ray,robots,won,3,3,1,1,yes,," + result + "\r\n", "\r\n2,'=1+1,"} {
		if !strings.Contains(file, line) {
			t.Errorf("%q is not in\n%s", line, file)
		}
	}
}
