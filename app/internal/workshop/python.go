package workshop

import (
	"fmt"

	"robotworld/app/internal/workshop/box"
)

// python opens the first box while the student reads, and knows how far that has come. It is a [box.Browser].
type python struct {
	box.Browser

	preparing, ready bool
	done, total      int
	failure          error

	first   box.Box              // while nobody has taken it
	waiting func(box.Box, error) // for the first box, or nil
}

// prepare sends for the first box, unless that has been done.
func (p *python) prepare() {
	if p.preparing || p.ready {
		return
	}
	p.preparing = true
	p.failure = nil
	p.Browser.OpenBox(func(done, total int) {
		p.done = done
		p.total = total
	}, func(b box.Box, err error) {
		p.preparing = false
		p.ready = err == nil
		p.failure = err
		if p.waiting != nil {
			p.waiting(b, err)
			p.waiting = nil
		} else {
			p.first = b
		}
	})
}

// OpenBox hands over the first box, and after that a new one. A step runs one thing at a time,
// so a call that comes while Python is on its way takes the place of any earlier one.
func (p *python) OpenBox(progress func(done, total int), done func(box.Box, error)) {
	switch first := p.first; {
	case first != nil:
		p.first = nil
		done(first, nil)
	case p.ready:
		p.Browser.OpenBox(progress, done)
	default:
		p.waiting = done
		p.prepare()
	}
}

// release closes the first box if nobody has taken it, also if it is still on its way.
func (p *python) release() {
	if p.first != nil {
		p.first.Close()
		p.first = nil
	}
	p.waiting = func(b box.Box, err error) {
		if err == nil {
			b.Close()
		}
	}
}

// state says in a few words whether code can run.
func (p *python) state() string {
	switch {
	case p.ready:
		return "Python is ready"
	case p.failure != nil:
		return "No Python: " + p.failure.Error()
	case p.total == 0:
		return "Python is on its way…"
	case p.done < p.total:
		return fmt.Sprintf("Fetching Python… %d%%", 100*p.done/p.total)
	default:
		return "Starting Python…"
	}
}
