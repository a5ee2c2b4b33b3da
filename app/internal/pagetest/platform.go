package pagetest

import (
	"compress/flate"
	"errors"
	"maps"
	"strings"
)

// OneFile stands for the text of the copy with everything in one file.
const OneFile = "<!doctype html><html><head><title>RobotWorld</title></head><body>the game</body></html>"

// Platform is one student's record on a course platform. Like Moodle it takes
// any value in any mode, and with no network it loses a commit and reports no error.
type Platform struct {
	Record   map[string]string // what has been committed
	Calls    map[string]int    // by method
	Refusing bool              // each commit fails

	pending map[string]string
}

// NewPlatform returns the record of a student who has not begun.
func NewPlatform(student string) *Platform {
	record := map[string]string{
		"cmi.core.student_id":    student,
		"cmi.core.lesson_mode":   "normal",
		"cmi.core.lesson_status": "not attempted",
	}
	return &Platform{Record: record, Calls: map[string]int{}}
}

func (p pretend) CallPlatform(method string, arguments ...string) string {
	platform := p.Platform
	if platform == nil {
		return ""
	}
	platform.Calls[method]++
	switch method {
	case "LMSInitialize":
		platform.pending = maps.Clone(platform.Record)
	case "LMSGetValue":
		return platform.pending[arguments[0]]
	case "LMSSetValue":
		if arguments[0] == "cmi.core.score.min" { // the standard lets a platform lack it
			return "false"
		}
		platform.pending[arguments[0]] = arguments[1]
	default:
		if platform.Refusing {
			return "false"
		}
		if !p.Offline {
			platform.Record = maps.Clone(platform.pending)
		}
	}
	return "true"
}

func (p pretend) Online() bool { return !p.Offline }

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
