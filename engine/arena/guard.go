package arena

import (
	"fmt"
	"path"
	"runtime"
	"strings"
	"time"
)

// Guard calls code that may be broken. If that panics or is not done in time,
// Guard returns an error that blames who.
func Guard[T any](who string, patience time.Duration, call func() (T, error)) (T, error) {
	var value T
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if problem := recover(); problem != nil {
				err = fmt.Errorf("%s panicked%s: %v", who, placeOfPanic(), problem)
			}
		}()
		err = fmt.Errorf("%s stopped without an answer", who) // stays if call ends the goroutine
		value, err = call()
	}()

	select {
	case <-done:
		return value, err
	case <-time.After(patience):
		var nothing T // the goroutine may still write to value
		return nothing, fmt.Errorf("%s gave no answer in %v; look for a loop that never ends", who, patience)
	}
}

// placeOfPanic returns " at file.go:12", the innermost line that is not in
// Go's runtime or in package grid, which only passes a wrong square on.
func placeOfPanic() string {
	const ownFrames = 3 // Callers, this function and the deferred one
	var stack [32]uintptr
	frames := runtime.CallersFrames(stack[:runtime.Callers(ownFrames, stack[:])])
	for {
		frame, more := frames.Next()
		pkg, _, _ := strings.Cut(frame.Function, ".")
		if !strings.Contains(pkg, "runtime") && pkg != "robotworld/engine/grid" {
			return fmt.Sprintf(" at %s:%d", path.Base(frame.File), frame.Line)
		}
		if !more {
			return ""
		}
	}
}
