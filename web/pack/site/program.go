package site

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
)

// What the file names of the programs begin with. The worker goes by these; see web/worker/sw.js.
const (
	gamesName     = "robotworld"
	classroomName = "classroom"
	workshopName  = "workshop"
	pythonName    = "python"
)

// fallbackParts is how many steps the progress bar takes where fetch is barred.
const fallbackParts = 8

// leastPartBytes keeps a small file in one part.
const leastPartBytes = 170_000

// Program is a Go program compiled for the browser, or another part of the site that is fetched as those are.
type Program struct {
	Name   string // of its file in the site; it changes with the content
	Wasm   []byte
	Packed []byte // the content of that file, since many hosts compress nothing
}

func (p Program) facts() programFacts {
	return programFacts{
		Name: p.Name,
		// Either hash will do, since a host may unpack the file on the way.
		Integrity:  integrity(p.Packed) + " " + integrity(p.Wasm),
		PackedSize: len(p.Packed),
		WasmSize:   len(p.Wasm),
		Fallback:   p.fallbackPrefix(),
		Parts:      len(p.fallbackScripts()),
	}
}

func (p Program) fallbackPrefix() string { return "fallback-" + shortHash(p.Packed) + "-" }

// fallbackScripts spells the program as classic scripts, which a page with no
// origin may load although it may not fetch.
func (p Program) fallbackScripts() map[string][]byte {
	const script = "document.currentScript.dataset.base64=%q;\n"
	scripts := map[string][]byte{}
	prefix := p.fallbackPrefix()
	for part := range slices.Chunk(p.Packed, max(leastPartBytes, len(p.Packed)/fallbackParts+1)) {
		name := fmt.Sprintf("%s%d.js", prefix, len(scripts)+1)
		scripts[name] = fmt.Appendf(nil, script, base64.StdEncoding.EncodeToString(part))
	}
	return scripts
}

// packer is one way to compress a program.
type packer struct {
	ending string // of the file's name
	pack   func(wasm []byte) ([]byte, error)
}

var gzipPacker = packer{ending: ".wasm.gz", pack: compress}

func (p packer) program(name string, wasm []byte) (Program, error) {
	packed, err := p.pack(wasm)
	return Program{Name: name + "-" + shortHash(packed) + p.ending, Wasm: wasm, Packed: packed}, err
}

func compress(content []byte) ([]byte, error) {
	var packed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = writer.Write(content)
	err = errors.Join(err, writer.Close())
	return packed.Bytes(), err
}
