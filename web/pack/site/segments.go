package site

import (
	"bytes"
	"cmp"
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

	oneSegmentAtZero = "\x01" + segmentOpen + "\x00" + segmentEnd
)

var errUnknownLayout = errors.New("the wasm is not laid out as its compiler is known to do it")

// mergeSegments rewrites a module's initial memory as one data segment, which ends the module.
//
// Go's linker leaves out every run of zeros, at the price of up to 100,000
// segments with an address each. Zeros compress to nothing and addresses do
// not, so the merged module is larger, but the smaller download.
func mergeSegments(wasm []byte) ([]byte, error) {
	module := wasmReader{rest: wasm}
	module.expect(wasmHeader)
	merged := []byte(wasmHeader)
	var segments []byte
	for len(module.rest) > 0 {
		if id, section := module.section(); id == dataSection {
			segments = section
		} else {
			merged = appendSized(append(merged, byte(id)), section)
		}
	}
	memory, err := initialMemory(segments)
	merged = appendSized(append(merged, dataSection), appendSized([]byte(oneSegmentAtZero), memory))
	return merged, cmp.Or(module.err, err)
}

// layout says how the loader may cut a module in two; see web/loader/arriving.js.
type layout struct {
	CodeSize    int `json:"codeSize"`
	MemoryStart int `json:"memoryStart"`
}

// layoutOf finds the cut in what [mergeSegments] has made. Any other module stays whole.
func layoutOf(wasm []byte) layout {
	module := wasmReader{rest: wasm}
	module.expect(wasmHeader)
	for len(module.rest) > 0 {
		start := len(wasm) - len(module.rest)
		id, section := module.section()
		memory, merged := bytes.CutPrefix(section, []byte(oneSegmentAtZero))
		if id == dataSection && merged && len(module.rest) == 0 {
			size, _ := binary.Uvarint(memory)
			return layout{CodeSize: start, MemoryStart: len(wasm) - int(size)}
		}
	}
	return layout{CodeSize: len(wasm), MemoryStart: len(wasm)}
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

func (r *wasmReader) section() (id int, content []byte) {
	id = r.number()
	return id, r.take(r.number())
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
