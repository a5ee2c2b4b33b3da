package site

import (
	"errors"
	"testing"
)

const (
	otherSection = "\x01\x02hi"
	// "cd" at address 5, then "ab" at address 1.
	splitModule = wasmHeader + otherSection + "\x0b\x0f\x02" + "\x00\x41\x05\x0b\x02cd" + "\x00\x41\x01\x0b\x02ab"
)

func TestMergedSegmentsFillMemoryAlike(t *testing.T) {
	const want = wasmHeader + otherSection + "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00ab\x00\x00cd"
	if got, err := mergeSegments([]byte(splitModule)); string(got) != want || err != nil {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
}

func TestMergedModuleIsCutBetweenItsCodeAndItsMemory(t *testing.T) {
	const customSection = "\x00\x02\x01x"
	merged, err := mergeSegments([]byte(splitModule + customSection))
	cut := layoutOf(merged)
	code, memory := string(merged[:cut.CodeSize]), string(merged[cut.MemoryStart:])
	if code != wasmHeader+otherSection+customSection || memory != "\x00ab\x00\x00cd" || err != nil {
		t.Errorf("the code is %q and the memory %q (%v)", code, memory, err)
	}
}

func TestAnyOtherModuleStaysWhole(t *testing.T) {
	for _, module := range []string{wasmHeader, splitModule, "<html>"} {
		if got := layoutOf([]byte(module)); got != (layout{len(module), len(module)}) {
			t.Errorf("%q is cut at %v", module, got)
		}
	}
}

func TestUnknownLayoutIsRefusedAndNotMangled(t *testing.T) {
	for name, module := range map[string]string{
		"no module":         "<html>",
		"cut short":         splitModule[:len(splitModule)-1],
		"a passive segment": wasmHeader + "\x0b\x05\x01" + "\x01\x02ab",
	} {
		if _, err := mergeSegments([]byte(module)); !errors.Is(err, errUnknownLayout) {
			t.Errorf("%s: got the error %v", name, err)
		}
	}
}
