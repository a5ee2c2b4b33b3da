package pagetest

import (
	"errors"

	"robotworld/app/internal/sandbox"
	"robotworld/web/python"
)

func (p pretend) MissingPython() error {
	if p.Browser.NoPython {
		return sandbox.ErrSmallCopy
	}
	return nil
}

func (p pretend) BoxesAtOnce() int { return p.Browser.Cores }

func (p pretend) FetchEditor(done func(error)) {
	err := p.MissingPython()
	if p.cannotFetch() {
		err = errors.New("there is no network")
	}
	p.queue(0, func() { done(err) })
}

func (p pretend) OpenBox(progress func(done, total int), done func(sandbox.Box, error)) {
	p.queue(0, func() { progress(1, 2) })
	p.queue(p.FetchTime, func() {
		if err := p.MissingPython(); err != nil {
			done(nil, err)
			return
		}
		if p.cannotFetch() {
			done(nil, errors.New("there is no network"))
			return
		}
		p.Boxes++
		p.OpenBoxes++
		done(&box{tab: p}, nil)
	})
}

// Interpreter answers in a box.
type Interpreter interface {
	Exchange(request []byte) (reply []byte, err error)
	Close()
}

// box is this machine's Python, which starts when it is first needed.
type box struct {
	tab     pretend
	process Interpreter
	closed  bool
}

func (b *box) Send(request []byte, done func(reply []byte, err error)) {
	b.tab.queue(0, func() {
		if b.closed {
			return
		}
		if b.process == nil {
			b.start()
		}
		done(b.process.Exchange(request))
	})
}

func (b *box) start() {
	defer b.tab.Browser.t.Cleanup(b.Close)
	if start := b.tab.Browser.StartPython; start != nil {
		b.process = start()
		return
	}
	process, err := python.Start()
	if err != nil {
		b.tab.Browser.t.Fatal(err)
	}
	b.process = process
}

func (b *box) Close() {
	if b.closed {
		return
	}
	b.closed = true
	b.tab.OpenBoxes--
	if b.process != nil {
		b.process.Close()
	}
}
