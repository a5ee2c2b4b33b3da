package giveout

import (
	"cmp"
	"strings"
	"unicode"

	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/markup"
	"robotworld/app/internal/share"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// packedTag begins the element that tells a page which link to open when its address names none.
const packedTag = `<meta name="robotworld-link" content="`

// The further keys of an assignment's link in a snippet, and in a SCORM package.
var (
	inFrame   = engine.Fields{engine.EmbedKey.String(): "1"}
	inPackage = engine.Fields{engine.EmbedKey.String(): "1", engine.FromKey.String(): string(link.FromPackage)}
)

// downloader downloads the one-file copy with a link packed in it, for one dialog.
type downloader struct {
	share  share.Sharer
	copies share.Copies
	news   string
	failed bool
}

func (t tool) newDownloader() *downloader { return &downloader{share: t.share, copies: t.copies} }

func (d *downloader) fileCommand(name, fragment string) view.Command {
	return view.Command{Action: "one-file", Label: "One HTML file", Icon: "download", Once: true, Run: func() {
		d.withPage(fragment, func(page string) { d.download(fileName(name)+".html", page) })
	}}
}

func (d *downloader) scormCommand(name, fragment string) view.Command {
	return view.Command{Action: "scorm", Label: "SCORM package", Icon: "download", Once: true, Run: func() {
		d.withPage(fragment, func(page string) {
			d.copies.Deflate(page, func(deflated string) {
				d.download(fileName(name)+"-scorm.zip", scorm.Package(name, page, deflated))
			})
		})
	}}
}

// withPage passes the page that opens a fragment to use, or says why there is none.
func (d *downloader) withPage(fragment string, use func(page string)) {
	if d.share.Site.Sandboxed {
		d.news = "This frame cannot download. Open the page in a tab of its own."
		d.failed = true
		return
	}
	d.news = "Packing…"
	d.failed = false
	d.copies.OneFile(func(page string, err error) {
		if err != nil {
			d.news = engine.Sentence("The file cannot be made: " + err.Error())
			d.failed = true
			return
		}
		use(pack(page, fragment))
	})
}

func (d *downloader) download(name, data string) {
	d.share.Browser.Download(name, data)
	d.news = "Downloaded as " + name + "."
}

func (d *downloader) outcome() view.Part {
	if d.failed {
		return view.Text{Class: "soft refusal", Text: d.news, Live: true}
	}
	return view.Text{Class: "soft", Text: d.news, Live: true}
}

// pack puts a link in a page, in place of any that it had.
func pack(page, fragment string) string {
	head, body, _ := strings.Cut(page, "</head>")
	if before, old, packed := strings.Cut(head, packedTag); packed {
		_, after, _ := strings.Cut(old, ">")
		head = before + after
	}
	return head + packedTag + markup.Escape(fragment) + `"></head>` + body
}

// fileName keeps the letters and digits of a name, which every system allows.
func fileName(name string) string {
	const most = 60
	separates := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }
	words := strings.FieldsFunc(strings.ToLower(name), separates)
	letters := []rune(strings.Join(words, "-"))
	return cmp.Or(string(letters[:min(len(letters), most)]), "robotworld")
}
