// Starter writes the lab that a student begins from: a Go module that builds
// against this checkout. It is run from the project's root, by build.sh.
package main

import (
	"embed"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The underscore hides the folder from "go test ./...", because its tests are meant to fail.
//
//go:embed _module/*
var module embed.FS

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: ./build.sh starter FOLDER")
	}
	folder := os.Args[1]
	if err := write(".", folder); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The lab is in %s. Begin with its README.md, or run \"go test\" there.\n", folder)
}

func write(checkout, folder string) error {
	if err := checkEmpty(folder); err != nil {
		return err
	}
	goMod, err := moduleFile(checkout)
	if err != nil {
		return err
	}
	goSum, err := os.ReadFile(filepath.Join(checkout, "go.sum"))
	if err != nil {
		return err
	}
	files, err := fs.Sub(module, "_module")
	if err != nil {
		return err
	}
	if err := os.CopyFS(folder, files); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "go.sum"), goSum, 0o644); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "go.mod"), goMod, 0o644)
}

// checkEmpty refuses a folder that may hold somebody's work. Hidden files, such
// as those of a new Git repository, do not count: the lab writes none.
func checkEmpty(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil && !os.IsNotExist(err) {
		return err
	}
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
		return fmt.Errorf("%s is not empty, so nothing was written; name a new folder", folder)
	}
	return nil
}

// ownLines are the lines of the project's go.mod that are about the project alone.
var ownLines = regexp.MustCompile(`(?m)^(module|ignore) .*\n`)

// moduleFile returns the lab's go.mod. It requires all that the checkout does,
// at the same versions, so that the checkout's go.sum serves it too.
func moduleFile(checkout string) ([]byte, error) {
	checkout, err := filepath.Abs(checkout)
	if err != nil {
		return nil, err
	}
	own, err := os.ReadFile(filepath.Join(checkout, "go.mod"))
	if err != nil {
		return nil, err
	}
	const layout = "module lab\n\n%s\n\nrequire robotworld v0.0.0\n\n// Where RobotWorld is on this machine; see README.md.\nreplace robotworld => %q\n"
	return fmt.Appendf(nil, layout, strings.TrimSpace(ownLines.ReplaceAllString(string(own), "")), checkout), nil
}
