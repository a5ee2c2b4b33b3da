package pagetest

import (
	"errors"

	"robotworld/app/internal/sandbox"
)

func (p pretend) FetchEditor(done func(error)) { p.queue(p.FetchTime, func() { done(nil) }) }

func (p pretend) OpenBox(_ func(done, total int), done func(sandbox.Box, error)) {
	p.queue(p.FetchTime, func() { done(nil, errors.New("this browser has no Python")) })
}
