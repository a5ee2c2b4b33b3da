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

	Icon, SplashStyles  string
	Early, Loader       string
	Scripts, GameStyles string    // gzipped, since many hosts compress nothing
	Carried             []carrier // only in a one-file copy
}

// carrier is an element that holds a part of the site; see web/loader/page.js.
type carrier struct{ ID, Text string }

func carry(id string, program Program) carrier {
	return carrier{id, base64.StdEncoding.EncodeToString(program.Packed)}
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
	loader, err := bundle(web, "loader/main.js", facts.withoutHashes())
	if err != nil {
		return page{}, err
	}
	early, err := bundle(web, "loader/early.js", facts.ofGamesOnly())
	if err != nil {
		return page{}, err
	}
	return page{
		layout:       layout,
		Icon:         dataURL(icon),
		SplashStyles: splashStyles,
		GameStyles:   base64.StdEncoding.EncodeToString(packedStyles),
		Scripts:      base64.StdEncoding.EncodeToString(packedScripts),
		Early:        string(early),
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
func (p page) standalone(app App, notices []byte, further ...carrier) ([]byte, error) {
	p.Carried = []carrier{{"notices", string(notices)}, carry("games", app.Games)}
	if app.Classroom != nil {
		p.Carried = append(p.Carried, carry(classroomName, *app.Classroom))
	}
	p.Carried = append(p.Carried, further...)
	return p.hosted()
}
