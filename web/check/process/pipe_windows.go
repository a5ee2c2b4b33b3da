package process

import (
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/sys/windows"
)

// pipe is our end of a named pipe, which a program opens like a file.
type pipe struct {
	file    *os.File
	path    string
	connect func() // waits for the program to open it
}

// newPipe makes a pipe that is named after a private folder. It goes both ways, so a program may open it in any mode.
func newPipe(folder, name string, _ int) (*pipe, error) {
	const (
		access      = windows.PIPE_ACCESS_DUPLEX | windows.FILE_FLAG_FIRST_PIPE_INSTANCE
		mode        = windows.PIPE_TYPE_BYTE | windows.PIPE_REJECT_REMOTE_CLIENTS
		bufferBytes = 1 << 16
	)
	path := `\\.\pipe\` + filepath.Base(folder) + "-" + name
	widePath, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	handle, err := windows.CreateNamedPipe(widePath, access, mode, 1, bufferBytes, bufferBytes, 0, nil)
	if err != nil {
		return nil, err
	}
	connect := func() { _ = windows.ConnectNamedPipe(handle, nil) } // it fails if the program has come first
	return &pipe{os.NewFile(uintptr(handle), path), path, sync.OnceFunc(connect)}, nil
}

func (p *pipe) Read(data []byte) (int, error) {
	p.connect()
	return p.file.Read(data)
}

func (p *pipe) Write(data []byte) (int, error) {
	p.connect()
	return p.file.Write(data)
}

func (p *pipe) Close() error { return p.file.Close() }

// hangUp is for when the program is gone. If it never came, this ends the wait for it.
func (p *pipe) hangUp() {
	if other, err := os.OpenFile(p.path, os.O_RDWR, 0); err == nil {
		_ = other.Close() // nothing was written
	}
}
