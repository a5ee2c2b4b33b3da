package pagetest

import (
	"compress/flate"
	"errors"
	"strings"
)

// These stand for the texts of the pages that are given out.
const (
	OneFile    = "<!doctype html><html><head><title>RobotWorld</title></head><body>the game</body></html>"
	WithPython = "<!doctype html><html><head><title>RobotWorld</title></head><body>Python</body></html>"
)

func (p pretend) Deflate(text string, done func(string)) {
	var packed strings.Builder
	writer, _ := flate.NewWriter(&packed, flate.BestSpeed) // nothing here can fail
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	p.queue(0, func() { done(packed.String()) })
}

func (p pretend) OneFile(withPython bool, progress func(done, total int), done func(string, error)) {
	p.queue(0, func() { progress(1, 2) })
	p.queue(p.FetchTime, func() {
		switch {
		case p.Offline:
			done("", errors.New("there is no network"))
		case withPython:
			done(WithPython, nil)
		default:
			done(OneFile, nil)
		}
	})
}

func (pretend) CodeBytes() int { return 7_500_000 }
