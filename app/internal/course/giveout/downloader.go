package giveout

import (
	"cmp"
	"strings"
	"unicode"

	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/markup"
	"robotworld/app/internal/work"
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

// downloader downloads a one-file page with a link packed in it, for one dialog.
type downloader struct {
	tool
	withPython          bool
	forFile, forPackage work.Worker // both may be asked for at once
	news                string
	failed              bool
}

func (t tool) newDownloader(withPython bool) *downloader {
	return &downloader{tool: t, withPython: withPython}
}

func (d *downloader) fileCommand(name, fragment string) view.Command {
	label := "One HTML file" + d.size(fileBytes)
	return view.Command{Action: "one-file", Label: label, Icon: "download", Once: true, Run: func() {
		d.offer(&d.forFile, fileName(name)+".html", func() (string, error) { return d.page(&d.forFile, fragment) })
	}}
}

func (d *downloader) scormCommand(name, fragment string) view.Command {
	label := "SCORM package" + d.size(packageBytes)
	return view.Command{Action: "scorm", Label: label, Icon: "download", Once: true, Run: func() {
		d.offer(&d.forPackage, fileName(name)+"-scorm.zip", func() (string, error) { return d.scormPackage(name, fragment) })
	}}
}

// offer downloads what content returns, or says why it cannot. content may wait for the browser.
func (d *downloader) offer(worker *work.Worker, name string, content func() (string, error)) {
	if d.share.Site.Sandboxed {
		d.news = "This frame cannot download. Open the page in a tab of its own."
		d.failed = true
		return
	}
	d.news = ""
	d.failed = false
	work.Run(d.loop, worker, func(engine.Pace) (string, error) { return content() }, func(data string, err error) {
		if d.failed = err != nil; d.failed {
			d.news = engine.Sentence("The file cannot be made: " + err.Error())
			return
		}
		d.share.Browser.Download(name, data)
		d.news = "Downloaded as " + name + "."
	})
}

func (d *downloader) page(worker *work.Worker, fragment string) (page string, failure error) {
	stopped := worker.Await(func(resume func()) {
		d.copies.OneFile(d.withPython, worker.Report, func(text string, err error) {
			page, failure = text, err
			resume()
		})
	})
	return pack(page, fragment), cmp.Or(stopped, failure)
}

func (d *downloader) scormPackage(name, fragment string) (string, error) {
	page, err := d.page(&d.forPackage, fragment)
	if err != nil {
		return "", err
	}
	var deflated string
	err = d.forPackage.Await(func(resume func()) {
		d.copies.Deflate(page, func(packed string) {
			deflated = packed
			resume()
		})
	})
	return scorm.Package(name, page, deflated), err
}

func (d *downloader) outcome() view.Part {
	news := view.Text{Class: "soft", Text: d.news, Live: true}
	if d.failed {
		news.Class = "soft refusal"
	}
	return view.NewBox("",
		view.ProgressOf(&d.forPackage, "Making the package…", d.forPackage.Stop),
		view.ProgressOf(&d.forFile, "Making the file…", d.forFile.Stop),
		news)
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
