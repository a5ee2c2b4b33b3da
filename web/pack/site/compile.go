package site

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// inlined lists the packages where the time goes. In the others, inlining would only add to the download.
var inlined = []string{
	"runtime", "internal/...", "sync/...", "math/...", "unicode/utf8", "cmp", "iter", "maps", "slices",
	ownModule + "/engine/...", ownModule + "/app/view/scene",
}

// Compile builds a main package, or one Go file, for the browser. Its imports
// are those of the module that the working directory is in.
func Compile(ctx context.Context, pkg string) (Program, error) {
	program, err := compileCut(ctx, pkg, serverCuts)
	if err != nil {
		return Program{}, err
	}
	if program.Wasm, err = mergeSegments(program.Wasm); err != nil {
		return Program{}, err
	}
	err = program.packGzip()
	return program, err
}

// CompileApp builds RobotWorld's own app as a smaller download than [Compile]
// can make. It is packed with xz where the npm packages of web/ are installed.
func CompileApp(ctx context.Context) (Program, error) {
	flags := []string{"-gcflags=all=-l"}
	for _, pattern := range inlined {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	program, err := compileCut(ctx, ownModule+"/app", slices.Concat(serverCuts, libraryCuts), flags...)
	if err != nil {
		return Program{}, err
	}
	if program.Wasm, err = mergeSegments(program.Wasm, trimTraces); err != nil {
		return Program{}, err
	}
	web, err := webFolder(ctx)
	if err != nil {
		return Program{}, err
	}
	if canPackXZ(ctx, web) {
		err = program.packXZ(ctx, web)
	} else {
		err = program.packGzip()
	}
	return program, err
}

// CompileStock is [Compile], but with all of go-app, and the wasm as Go's linker wrote it.
func CompileStock(ctx context.Context, pkg string) (Program, error) {
	program, err := compile(ctx, pkg)
	if err != nil {
		return Program{}, err
	}
	err = program.packGzip()
	return program, err
}

// compileCut is [compile] with cuts in go-app.
func compileCut(ctx context.Context, pkg string, cuts []cut, flags ...string) (Program, error) {
	scratch, err := os.MkdirTemp("", "robotworld-")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(scratch)
	withCuts, err := cutGoApp(ctx, scratch, cuts)
	if err != nil {
		return Program{}, err
	}
	return compile(ctx, pkg, append(flags, withCuts)...)
}

// compile returns a program that is not packed yet.
func compile(ctx context.Context, pkg string, flags ...string) (program Program, err error) {
	if program.Wasm, err = buildWasm(ctx, pkg, flags...); err != nil {
		return Program{}, err
	}
	goroot, err := runGo(ctx, "env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	if program.Runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return Program{}, err
	}
	program.Notices, err = notices(ctx, pkg, goroot)
	return program, err
}

func buildWasm(ctx context.Context, pkg string, flags ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "robotworld-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "app.wasm")
	// Without the commit's stamp, a change to the manual is not a new release.
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file}
	if _, err := runGo(ctx, slices.Concat(build, flags, []string{pkg})...); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

// runGo runs the go command with the browser as its target.
func runGo(ctx context.Context, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, "go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(output)), nil
}
