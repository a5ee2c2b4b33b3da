// Starter writes the lab that a student begins from: a Go module that carries
// all that it needs. It is run from the project's root, by build.sh.
package main

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"log"
	"os"

	"robotworld/web/internal/starter/destination"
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
	if err := write(context.Background(), ".", folder); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The lab is in %s. Begin with its README.md, or run \"go test\" there.\n", folder)
}

func write(ctx context.Context, checkout, folder string) error {
	if err := destination.CheckEmpty(folder); err != nil {
		return err
	}
	// All is read first, so that a failure there leaves no half of a lab.
	carried, err := readLibrary(ctx, checkout)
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
	return carried.write(folder)
}
