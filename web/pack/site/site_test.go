package site_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"robotworld/web/pack/site"
)

// app needs no compiler: assembling never looks inside its programs.
var app = site.App{
	Games:     site.Program{Name: "games.gz", Wasm: []byte("the games"), Packed: []byte("the games, packed")},
	Classroom: &site.Program{Name: "tools.gz", Wasm: []byte("the tools"), Packed: []byte("the tools, packed")},
	Runtime:   []byte("// Copyright The Go Authors.\n\n// A remark.\nglobalThis.Go = class {};"),
	Notices:   []byte("The licences."),
}

var sources = os.DirFS("../..")

// edited is web/ with one file replaced.
type edited struct{ name, content string }

func (e edited) Open(name string) (fs.File, error) {
	if name == e.name {
		return fstest.MapFS{name: {Data: []byte(e.content)}}.Open(name)
	}
	return sources.Open(name)
}

func assemble(t *testing.T, web fs.FS) site.Release {
	t.Helper()
	release, err := site.Assemble(web, app)
	if err != nil {
		t.Fatal(err)
	}
	return release
}

func TestSameSourcesGiveTheSameZip(t *testing.T) {
	var zips [2][]byte
	for i := range zips {
		var err error
		if zips[i], err = assemble(t, sources).Zip(); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(zips[0], zips[1]) {
		t.Error("two builds differ")
	}
}

func TestAnyChangeIsANewRelease(t *testing.T) {
	original := assemble(t, sources)
	for name, content := range map[string]string{
		"styles/splash.css":         "a { color: red }",
		"sprites/robots/player.svg": "<svg/>",
		"loader/run.js":             "export function prepare() {} export function retire() {}",
		"manifest.json":             "{}",
	} {
		changed := assemble(t, edited{name, content})
		if changed.ID == original.ID || bytes.Equal(changed.Files[site.Worker], original.Files[site.Worker]) {
			t.Errorf("a change to %s would not reach a returning player", name)
		}
	}
}

// carried unpacks the "styles" or the "scripts" that the page carries.
func carried(t *testing.T, release site.Release, id string) []byte {
	t.Helper()
	_, rest, _ := strings.Cut(string(release.Files[site.Page]), `id="`+id+`">`)
	packed, _, _ := strings.Cut(rest, "<")
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// Chromium notes what a rule with :has() can change by the class or tag at its
// end. Given neither, it styles every square anew at each turn, which on a
// large board takes longer than all the rest of the turn.
func TestNoRuleWithHasEndsInJustAnyElement(t *testing.T) {
	// Brackets are emptied from the inside out. What is left of them says whether they held a :has().
	brackets := regexp.MustCompile(`\([^()]*\)`)
	styles := string(carried(t, assemble(t, sources), "styles"))
	for brackets.MatchString(styles) {
		styles = brackets.ReplaceAllStringFunc(styles, func(inside string) string {
			if strings.Contains(inside, ":has") {
				return ":has"
			}
			return ""
		})
	}
	anyElement := regexp.MustCompile(`([^{},]*:has[^{},]*[ >+~](\*|:[a-z-]+))[{,]`)
	for _, found := range anyElement.FindAllStringSubmatch(styles, -1) {
		if selector, end := found[1], found[2]; end != ":is" {
			t.Errorf("%q, shown without its brackets, should end in a class or a tag", selector)
		}
	}
}

func TestSpriteSurvivesBeingInlined(t *testing.T) {
	const svg = `<svg width="100%"><style>a{fill:#fff}</style><text>it's \ &amp;</text></svg>`
	styles := carried(t, assemble(t, edited{"sprites/robots/player.svg", svg}), "styles")
	rule := regexp.MustCompile(`floor-robots-player\{background-image:url\('data:image/svg\+xml,([^'#\\]*)'\)`)
	found := rule.FindSubmatch(styles)
	if found == nil || bytes.Contains(found[1], []byte("</style")) {
		t.Fatalf("the sprite breaks out of its rule: %q", found)
	}
	if got, err := url.PathUnescape(string(found[1])); got != svg {
		t.Errorf("the sprite became %q (%v), want %q", got, err, svg)
	}
}

func TestLicencesTravelWithTheCode(t *testing.T) {
	release := assemble(t, sources)
	if !bytes.Contains(carried(t, release, "scripts"), []byte("Copyright The Go Authors.")) {
		t.Error("Go's script has lost its notice")
	}
	for _, name := range []string{site.Notices, site.Standalone} {
		if !bytes.Contains(release.Files[name], app.Notices) {
			t.Errorf("%s lacks the licences", name)
		}
	}
}

func TestAPreviewIsNeverKeptByTheBrowser(t *testing.T) {
	release := assemble(t, sources)
	get := func(path string) *httptest.ResponseRecorder {
		response := httptest.NewRecorder()
		release.Preview().ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
		return response
	}
	page := get("/")
	if !bytes.Equal(page.Body.Bytes(), release.Files[site.Page]) || page.Header().Get("Cache-Control") != "no-store" {
		t.Errorf("the page comes with %d and %v", page.Code, page.Header())
	}
	worker := get("/" + site.Worker)
	if worker.Code != http.StatusOK || strings.Contains(worker.Body.String(), "fetch") {
		t.Errorf("the worker comes with %d, as %s", worker.Code, worker.Body)
	}
	if missing := get("/missing"); missing.Code != http.StatusNotFound {
		t.Errorf("a missing file comes with %d", missing.Code)
	}
}

func TestBrokenScriptStopsTheBuildAndIsNamed(t *testing.T) {
	_, err := site.Assemble(edited{"loader/run.js", "export function ("}, app)
	if err == nil || !strings.Contains(err.Error(), "loader/run.js") {
		t.Errorf("got the error %v, want one that names the file", err)
	}
}

func TestBuildsAtTheSameTimeLeaveOneWholeSite(t *testing.T) {
	out := t.TempDir()
	var builds sync.WaitGroup
	for _, name := range []string{"a", "b", "c", "d"} {
		release := site.Release{Files: map[string][]byte{name + ".html": nil, name + ".wasm": nil}}
		builds.Go(func() {
			if err := release.Write(out); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()

	left, err := os.ReadDir(filepath.Join(out, site.Folder))
	if err != nil || len(left) != 2 || left[0].Name()[0] != left[1].Name()[0] {
		t.Errorf("the site holds %v (%v), want the two files of one build", left, err)
	}
	if top, err := os.ReadDir(out); len(top) != 3 {
		t.Errorf("the output holds %v (%v), want the site, its zip and the one-file copy", top, err)
	}
}
