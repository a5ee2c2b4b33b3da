package giveout_test

import (
	"archive/zip"
	"html"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
)

const (
	onlyGames = "assignment=W&task1=seed%3D9"
	withCode  = "assignment=W&task1=workshop%3Drobotwars-1&task2=seed%3D9"
)

var packedLink = regexp.MustCompile(`<meta name="robotworld-link" content="([^"]*)">`)

// takeApart returns a page without the link that is packed in it, and that link.
func takeApart(t *testing.T, packed string) (page, fragment string) {
	t.Helper()
	found := packedLink.FindStringSubmatch(packed)
	if found == nil {
		t.Fatalf("the page is %q", packed)
	}
	return strings.Replace(packed, found[0], "", 1), html.UnescapeString(found[1])
}

func pageOfPackage(t *testing.T, data string) string {
	t.Helper()
	files, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	page, err := fs.ReadFile(files, "index.html")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestOnlyTasksOfCodeBringPythonAndItsSize(t *testing.T) {
	for fragment, want := range map[string]string{onlyGames: pagetest.OneFile, withCode: pagetest.WithPython} {
		tab := pagetest.Open(t, fragment)
		tab.Do("embed")
		for _, words := range []string{"package (7.6 MB)", "file (10.1 MB)", "limits uploads"} {
			if strings.Contains(tab.Text(), words) != (fragment == withCode) {
				t.Errorf("%s: %q is wrongly said or left out in\n%s", fragment, words, tab.Text())
			}
		}
		tab.Do("one-file", "scorm")
		for _, packed := range []string{tab.Downloads["w.html"], pageOfPackage(t, tab.Downloads["w-scorm.zip"])} {
			if page, _ := takeApart(t, packed); page != want {
				t.Errorf("%s is given out in %s", fragment, page)
			}
		}
	}
}

func TestASlowDownloadShowsProgressAndCanBeCalledOff(t *testing.T) {
	tab := pagetest.Open(t, withCode)
	tab.Do("embed")
	tab.FetchTime = time.Second
	tab.Do("scorm", "one-file")
	tab.Browser.Wait(time.Second / 2)
	tab.Reads("Making the package")
	tab.Choose("Cancel")
	tab.Browser.Wait(time.Second)
	if len(tab.Downloads) != 1 || tab.Downloads["w.html"] == "" {
		t.Errorf("there are %d downloads, want only the file", len(tab.Downloads))
	}
}

func TestACopyWithoutPythonGivesOutOnlyGames(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Site.Standalone, b.NoPython = true, true
	tab := b.Open(withCode)
	tab.Do("embed")
	if tab.Alerts("robotworld-python.html"); tab.Shows("scorm") {
		t.Error("a package is on offer")
	}
	tab = b.Open(onlyGames)
	tab.Do("embed", "scorm")
	tab.Reads("Downloaded")
}

func TestALinkToTheCopyWithoutPythonIsWarnedOf(t *testing.T) {
	tab := pagetest.Open(t, withCode)
	tab.Do("embed")
	tab.Fill("Address", "https://school.example/robotworld.html")
	tab.Reads("That copy has no Python")
}

func TestAFileWithPythonHasNoToolsForTeachers(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Site.Standalone, b.Site.Packed, b.GivenWithPython = true, withCode, true
	tab := b.Open("")
	tab.Field("Your student ID")
	if tab.Do("menu"); strings.Contains(tab.Text(), "For teachers") {
		t.Errorf("the menu has\n%s", tab.Text())
	}
}

func TestAStepOfTheWorkshopIsEmbeddedAndPacked(t *testing.T) {
	tab := pagetest.Open(t, "workshop=robotwars-2")
	tab.Do("embed", "scorm")
	if got := tab.Field("Link").Value; !strings.HasSuffix(got, "/#workshop=robotwars-2") {
		t.Errorf("the link is %s", got)
	}
	if got := tab.Field("Snippet").Value; !strings.Contains(got, "#workshop=robotwars-2&amp;embed=1") {
		t.Errorf("the snippet is %s", got)
	}
	var fragment string
	for _, data := range tab.Downloads {
		_, fragment = takeApart(t, pageOfPackage(t, data))
	}
	if !strings.Contains(fragment, "task1=workshop%3Drobotwars-2") || !strings.Contains(fragment, "from=scorm") {
		t.Errorf("the package opens %q", fragment)
	}

	tab = pagetest.Open(t, "workshop=")
	if tab.Do("embed"); tab.Shows("scorm") || !strings.HasSuffix(tab.Field("Link").Value, "/#workshop=") {
		t.Errorf("the list is offered as\n%s", tab.Text())
	}
}
