package site

import (
	"errors"
	"strings"
	"testing"
)

// moduleWith has one global, no export, and one function with no locals.
func moduleWith(code string) []byte {
	function := appendSized([]byte{1}, []byte("\x00"+code+"\x0b"))
	const globalsAndExports = "\x06\x06\x01\x7f\x00\x41\x00\x0b" + "\x07\x01\x00"
	return appendSized([]byte(wasmHeader+globalsAndExports+"\x0a"), function)
}

func TestEachLoopPaysAndOneThatCallsPaysMore(t *testing.T) {
	const (
		loop, end, call = "\x03\x40", "\x0b", "\x10\x00"
		notALoop        = "\x41\x03\x1a" // drops the number 3
		rest            = "\x7d\x24\x01\x23\x01\x42\x00\x53\x04\x40\x00\x0b"
		payOne          = "\x23\x01\x42\x01" + rest
		payEight        = "\x23\x01\x42\x08" + rest
	)
	got, err := addFuel(moduleWith(loop + loop + notALoop + end + call + end))
	want := loop + payEight + loop + payOne + notALoop + end + call + end + end
	if err != nil || !strings.HasSuffix(string(got), want) || !strings.Contains(string(got), "\x04fuel\x03\x01") {
		t.Errorf("got % x, %v", got, err)
	}
}

func TestAnUnknownInstructionStopsTheBuild(t *testing.T) {
	if _, err := addFuel(moduleWith("\xfd\x0c")); !errors.Is(err, errUnknownLayout) {
		t.Errorf("got %v", err)
	}
}
