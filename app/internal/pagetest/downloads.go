package pagetest

import (
	"compress/flate"
	"errors"
	"strings"
)

// OneFile stands for the text of the copy with everything in one file.
const OneFile = "<!doctype html><html><head><title>RobotWorld</title></head><body>the game</body></html>"

func (p pretend) Deflate(text string, done func(string)) {
	var packed strings.Builder
	writer, _ := flate.NewWriter(&packed, flate.BestSpeed) // nothing here can fail
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	p.queue(0, func() { done(packed.String()) })
}

func (p pretend) OneFile(done func(string, error)) {
	p.queue(0, func() {
		if p.Offline {
			done("", errors.New("there is no network"))
		} else {
			done(OneFile, nil)
		}
	})
}
