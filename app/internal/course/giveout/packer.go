package giveout

import (
	"cmp"
	"html"
	"strings"
	"unicode"

	"robotworld/app/internal/course/scorm"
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

// packer downloads the one-file copy with a link packed in it, for one dialog.
type packer struct {
	share  share.Sharer
	copies share.Copies
	news   string
	failed bool
}

func (g giver) newPacker() *packer { return &packer{share: g.share, copies: g.copies} }

func (p *packer) fileCommand(name, fragment string) view.Command {
	return view.Command{Action: "one-file", Label: "One HTML file", Icon: "download", Once: true, Run: func() {
		p.withPage(fragment, func(page string) { p.download(fileName(name)+".html", page) })
	}}
}

func (p *packer) scormCommand(name, fragment string) view.Command {
	return view.Command{Action: "scorm", Label: "SCORM package", Icon: "download", Once: true, Run: func() {
		p.withPage(fragment, func(page string) {
			p.copies.Deflate(page, func(deflated string) { p.download(fileName(name)+"-scorm.zip", scorm.Package(name, page, deflated)) })
		})
	}}
}

// withPage passes the page that opens a fragment to use, or says why there is none.
func (p *packer) withPage(fragment string, use func(page string)) {
	if p.share.Site.Sandboxed {
		p.news, p.failed = "This frame cannot download. Open the page in a tab of its own.", true
		return
	}
	p.news, p.failed = "Packing…", false
	p.copies.OneFile(func(page string, err error) {
		if err != nil {
			p.news, p.failed = engine.Sentence("The file cannot be made: "+err.Error()), true
			return
		}
		use(pack(page, fragment))
	})
}

func (p *packer) download(name, data string) {
	p.share.Browser.Download(name, data)
	p.news = "Downloaded as " + name + "."
}

func (p *packer) outcome() view.Part {
	if p.failed {
		return view.Text{Class: "soft refusal", Text: p.news, Live: true}
	}
	return view.Text{Class: "soft", Text: p.news, Live: true}
}

// pack puts a link in a page, in place of any that it had.
func pack(page, fragment string) string {
	head, body, _ := strings.Cut(page, "</head>")
	if before, old, packed := strings.Cut(head, packedTag); packed {
		_, after, _ := strings.Cut(old, ">")
		head = before + after
	}
	return head + packedTag + html.EscapeString(fragment) + `"></head>` + body
}

// fileName keeps the letters and digits of a name, which every system allows.
func fileName(name string) string {
	const most = 60
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	letters := []rune(strings.Join(words, "-"))
	return cmp.Or(string(letters[:min(len(letters), most)]), "robotworld")
}
