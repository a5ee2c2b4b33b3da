//go:build unix

package process

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// pipe is our end of a named pipe, which a program opens like a file.
type pipe struct {
	*os.File
	path string
	// spare is open both ways. So nobody's opening blocks, and our end does not end before the program has come.
	spare *os.File
}

// newPipe makes a pipe in a private folder. Our end is os.O_RDONLY or os.O_WRONLY.
func newPipe(folder, name string, direction int) (p *pipe, err error) {
	p = &pipe{path: filepath.Join(folder, name)}
	if p.path, err = filepath.Abs(p.path); err != nil {
		return nil, err
	}
	if err := syscall.Mkfifo(p.path, 0o600); err != nil {
		return nil, fmt.Errorf("no pipe can be made in %s; set TMPDIR to another folder: %w", folder, err)
	}
	if p.spare, err = os.OpenFile(p.path, os.O_RDWR, 0); err != nil {
		return nil, err
	}
	if p.File, err = os.OpenFile(p.path, direction, 0); err != nil {
		return nil, errors.Join(err, p.spare.Close())
	}
	return p, nil
}

// hangUp is for when the program is gone. What it has written can still be read, and nothing blocks.
func (p *pipe) hangUp() { _ = p.spare.Close() }
