package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// From https://webassembly.github.io/spec/core/binary/modules.html.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	segmentOpen = "\x00\x41" // an active segment of memory 0, at i32.const...
	segmentEnd  = "\x0b"     // ...the address, and this
)

var errUnknownLayout = errors.New("the wasm is not laid out as its compiler is known to do it")

// mergeSegments rewrites a module's initial memory as one data segment.
//
// Go's linker leaves out every run of zeros, at the price of up to 100,000
// segments with an address each. Zeros compress to nothing and addresses do
// not, so the merged module is larger, but the smaller download.
func mergeSegments(wasm []byte) ([]byte, error) {
	module := wasmReader{rest: wasm}
	module.expect(wasmHeader)
	merged := []byte(wasmHeader)
	for len(module.rest) > 0 {
		id := module.number()
		section := module.take(module.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			const oneSegment, addressZero = "\x01", "\x00"
			section = appendSized([]byte(oneSegment+segmentOpen+addressZero+segmentEnd), memory)
		}
		merged = appendSized(append(merged, byte(id)), section)
	}
	return merged, module.err
}

// initialMemory lays out the segments of a data section.
func initialMemory(section []byte) ([]byte, error) {
	data := wasmReader{rest: section}
	var memory []byte
	for count := data.number(); count > 0 && data.err == nil; count-- {
		data.expect(segmentOpen)
		address := data.number()
		data.expect(segmentEnd)
		content := data.take(data.number())
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory, data.err
}

func appendSized(to, content []byte) []byte {
	return slices.Concat(binary.AppendUvarint(to, uint64(len(content))), content)
}

// wasmReader reads on to the first fault, and nothing after it.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.take(size)
	return int(value)
}

func (r *wasmReader) take(size int) []byte {
	if size > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken
}

func (r *wasmReader) expect(text string) {
	if !bytes.Equal(r.take(len(text)), []byte(text)) {
		r.fail()
	}
}

func (r *wasmReader) fail() {
	r.rest = nil
	r.err = errUnknownLayout
}
