package site

import (
	"bytes"
	"encoding/base64"
	"io/fs"
	"regexp"
	"text/template"
)

var indentation = regexp.MustCompile(`(?m)^\s+`)

// page is web/index.html and what fills its gaps.
type page struct {
	layout *template.Template

	Icon, SplashStyles, Loader string
	Scripts, GameStyles        string // gzipped, since many hosts compress nothing
	Games, Classroom, Notices  string // only in the one-file copy
}

func newPage(web fs.FS, app App, facts facts) (page, error) {
	source, err := fs.ReadFile(web, Page)
	if err != nil {
		return page{}, err
	}
	layout, err := template.New(Page).Parse(indentation.ReplaceAllString(string(source), ""))
	if err != nil {
		return page{}, err
	}
	icon, err := fs.ReadFile(web, "sprites/logo.svg")
	if err != nil {
		return page{}, err
	}
	splashStyles, gameStyles, err := stylesheets(web)
	if err != nil {
		return page{}, err
	}
	packedStyles, err := compress([]byte(gameStyles))
	if err != nil {
		return page{}, err
	}
	runtime, err := shrinkScript(app.Runtime)
	if err != nil {
		return page{}, err
	}
	decoder, err := shrinkScript(app.Decoder)
	if err != nil {
		return page{}, err
	}
	packedScripts, err := compress([]byte(runtime + decoder))
	if err != nil {
		return page{}, err
	}
	loader, err := bundle(web, "loader/main.js", facts)
	if err != nil {
		return page{}, err
	}
	return page{
		layout:       layout,
		Icon:         dataURL(icon),
		SplashStyles: splashStyles,
		GameStyles:   base64.StdEncoding.EncodeToString(packedStyles),
		Scripts:      base64.StdEncoding.EncodeToString(packedScripts),
		Loader:       string(loader),
	}, nil
}

// hosted is the page that downloads its programs.
func (p page) hosted() ([]byte, error) {
	var html bytes.Buffer
	err := p.layout.Execute(&html, p)
	return html.Bytes(), err
}

// standalone is the page that carries its programs.
func (p page) standalone(app App) ([]byte, error) {
	p.Games = base64.StdEncoding.EncodeToString(app.Games.Packed)
	if app.Classroom != nil {
		p.Classroom = base64.StdEncoding.EncodeToString(app.Classroom.Packed)
	}
	p.Notices = string(app.Notices)
	return p.hosted()
}
