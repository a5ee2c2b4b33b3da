package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// fallbackParts is how many steps the progress bar takes where fetch is barred.
const fallbackParts = 8

// Program is a Go program compiled for the browser.
type Program struct {
	Wasm    []byte
	Gzipped []byte // what is published, since many hosts compress nothing
	Runtime []byte // the wasm_exec.js of the Go that compiled it
	Notices []byte // the licences of all the code in it
}

// Compile builds a main package, or one Go file, for the browser. Its imports
// are those of the module that the working directory is in.
func Compile(ctx context.Context, pkg string) (Program, error) {
	scratch, err := os.MkdirTemp("", "robotworld-")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(scratch)
	clientOnly, err := withoutServer(ctx, scratch)
	if err != nil {
		return Program{}, err
	}
	linked, err := buildWasm(ctx, pkg, clientOnly)
	if err != nil {
		return Program{}, err
	}
	merged, err := mergeSegments(linked)
	if err != nil {
		return Program{}, err
	}
	return newProgram(ctx, pkg, merged)
}

// CompileStock is [Compile], but with all of go-app, and the wasm as Go's linker wrote it.
func CompileStock(ctx context.Context, pkg string) (Program, error) {
	linked, err := buildWasm(ctx, pkg)
	if err != nil {
		return Program{}, err
	}
	return newProgram(ctx, pkg, linked)
}

func newProgram(ctx context.Context, pkg string, wasm []byte) (Program, error) {
	goroot, err := runGo(ctx, "env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	program := Program{Wasm: wasm}
	if program.Gzipped, err = compress(program.Wasm); err != nil {
		return Program{}, err
	}
	if program.Runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return Program{}, err
	}
	program.Notices, err = notices(ctx, pkg, goroot)
	return program, err
}

// Name is the program's file name in the site. It changes with the content.
func (p Program) Name() string {
	return "robotworld-" + shortHash(p.Gzipped) + ".wasm.gz"
}

// fallbackScripts spells the program as classic scripts, which a page with no
// origin may load although it may not fetch.
func (p Program) fallbackScripts() map[string][]byte {
	scripts := map[string][]byte{}
	for part := range slices.Chunk(p.Gzipped, len(p.Gzipped)/fallbackParts+1) {
		name := fmt.Sprintf("fallback-%s-%d.js", shortHash(p.Gzipped), len(scripts)+1)
		scripts[name] = fmt.Appendf(nil, "document.currentScript.dataset.base64=%q;\n", base64.StdEncoding.EncodeToString(part))
	}
	return scripts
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
