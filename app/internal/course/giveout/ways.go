package giveout

import (
	"strings"

	"robotworld/app/internal/sandbox"
	"robotworld/app/internal/share"
	"robotworld/app/link"
	"robotworld/app/view"
)

// ways is the part of a dialog that has a package, a file, a link and a snippet.
type ways struct {
	tool
	name string
	// The fragments that they open. Nothing is graded if inPackage is "", so then there is no package.
	plain, inFrame, inPackage string
	aboutFile, aboutLink      string

	files  *downloader
	copier *share.Copier
	typed  string // the address of the game
}

func (t tool) newWays(name string, withPython bool) *ways {
	files := t.newDownloader(withPython)
	return &ways{tool: t, name: name, files: files, copier: t.share.NewCopier(), typed: t.lastAddress()}
}

func (w *ways) downloads() view.Part {
	file := w.files.fileCommand(w.name, w.plain)
	file.Detail = w.aboutFile
	if w.inPackage == "" {
		return view.NewBox("cards halves", file)
	}
	scorm := w.files.scormCommand(w.name, w.inPackage)
	scorm.Detail = "Upload it to your course platform. Grades go straight to the gradebook."
	return view.NewBox("cards halves", scorm, file)
}

func (w *ways) parts() []view.Part {
	address, problem, usable := checkAddress(w.typed)
	if w.files.withPython && strings.HasSuffix(address, "/robotworld.html") {
		problem = "That copy has no Python. Give the address of " + sandbox.PythonCopy + ", or of the whole site."
	}
	var whole, snippet string
	if usable {
		whole = address + "#" + w.plain
		snippet = link.Snippet(address+"#"+w.inFrame, whole, w.name)
	}
	copyLink := w.copier.Button("copy", "Copy link", whole)
	copySnippet := w.copier.Button("copy-snippet", "Copy snippet", snippet)
	copyLink.Disabled = !usable
	copySnippet.Disabled = !usable
	return []view.Part{
		w.downloads(),
		w.files.uploadAdvice(),
		w.files.outcome(),
		view.Heading("Or from a web site"),
		view.Row(view.Field{Label: w.aboutLink, Value: whole, Hook: "link"}, copyLink),
		view.Row(view.Field{Label: "Snippet for your page’s HTML", Value: snippet, Hook: "snippet"}, copySnippet),
		w.copier.Outcome(whole, snippet),
		view.Field{Label: "Address of the game", Value: w.typed, OnInput: func(value string) {
			w.typed = value
			w.rememberAddress(value)
		}},
		view.Text{Class: "soft refusal", Text: problem, Live: true},
	}
}
