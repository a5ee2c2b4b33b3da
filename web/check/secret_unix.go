//go:build unix

package main

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// startAfresh puts a new checker in this one's place, which reads the secret from a pipe.
// Any program can see the arguments and the environment that its parents were started with.
func startAfresh(args []string, secret string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	_, err = writer.WriteString(secret)
	if err := errors.Join(err, writer.Close(), unix.Dup2(int(reader.Fd()), unix.Stdin), reader.Close()); err != nil {
		return err
	}
	return unix.Exec(self, append([]string{self, "-" + secretFileFlag, standardInput}, args...), os.Environ())
}
