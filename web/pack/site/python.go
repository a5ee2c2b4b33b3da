package site

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"robotworld/web/python"
)

const (
	pythonJoiner = "pack/python/join.js"
	pythonNotice = "pack/python/licences.txt"
	pythonCache  = "node_modules/.cache/robotworld"
)

// pythonInputs decide every byte of the packed Python.
var pythonInputs = []string{"package-lock.json", xzEncoder, pythonJoiner, "pack/python/library.py"}

// packingPython keeps two builds in one process from both doing the slow work.
var packingPython sync.Mutex

// packPython packs the interpreter and its library. That is slow, and they seldom change, so the result is kept.
func packPython(ctx context.Context, web string) (Program, error) {
	packingPython.Lock()
	defer packingPython.Unlock()
	var inputs []byte
	for _, name := range pythonInputs {
		content, err := os.ReadFile(filepath.Join(web, name))
		if err != nil {
			return Program{}, err
		}
		inputs = append(inputs, content...)
	}
	file := filepath.Join(web, pythonCache, shortHash(inputs))
	joined, err := cached(file, func() ([]byte, error) { return runNode(ctx, web, pythonJoiner, nil) })
	if err != nil {
		return Program{}, err
	}
	if joined, err = meterInterpreter(joined); err != nil {
		return Program{}, fmt.Errorf("adding fuel to Python: %w", err)
	}
	pack := func(joined []byte) ([]byte, error) {
		packed := file + "-" + shortHash(joined) + xzEnding
		return cached(packed, func() ([]byte, error) { return runNode(ctx, web, xzEncoder, joined) })
	}
	return packer{ending: xzEnding, pack: pack}.program(pythonName, joined)
}

// meterInterpreter adds fuel to the first of the joined parts. Each part comes after its length.
func meterInterpreter(joined []byte) ([]byte, error) {
	const start = 4
	end := start + binary.LittleEndian.Uint32(joined)
	metered, err := addFuel(joined[start:end])
	return slices.Concat(binary.LittleEndian.AppendUint32(nil, uint32(len(metered))), metered, joined[end:]), err
}

// cached reads a file, which it makes first if need be. Another build never meets half of it.
func cached(file string, build func() ([]byte, error)) ([]byte, error) {
	if content, err := os.ReadFile(file); err == nil {
		return content, nil
	}
	content, err := build()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return nil, err
	}
	draft, err := os.CreateTemp(filepath.Dir(file), "draft-")
	if err != nil {
		return nil, err
	}
	_, err = draft.Write(content)
	if err := errors.Join(err, draft.Close()); err != nil {
		return nil, err
	}
	return content, os.Rename(draft.Name(), file)
}

// harnessZip returns the harness as Python imports it. It travels with the
// workshop's script, so that Python's own file stays the same from release to release.
func harnessZip() ([]byte, error) {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	err := fs.WalkDir(python.Sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := python.Sources.ReadFile(name)
		if err != nil {
			return err
		}
		return addToZip(archive, name, source)
	})
	err = errors.Join(err, archive.Close())
	return content.Bytes(), err
}
