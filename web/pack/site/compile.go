package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// inlined lists the packages where the time goes. In the others, inlining would only add to the download.
// To leave Rogue out saves 24 kB, and makes a round 30% slower; to leave the solver out saves 4 kB, for under 3%.
var inlined = []string{
	"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "internal/byteorder",
	"sync/...", "math/...", "unicode/utf8", "cmp", "iter", "maps", "slices",
	ownModule + "/engine/grid",
	ownModule + "/engine/robots",
	ownModule + "/app/view/scene",
}

// forSize is for all other packages. It turns off inlining, and the second path that puts small slices on the
// stack. Go 1.25's release notes give that switch.
const forSize = "-l -d=variablemakehash=n"

// App is all the compiled code of a site.
type App struct {
	Games     Program   // what every visitor gets
	Classroom *Program  // the games and the teacher's tools; nil where Games has those too
	Workshop  *Workshop // nil where it is left out

	Runtime []byte // the wasm_exec.js of the Go that compiled it
	Decoder []byte // the script that unpacks xz; nil if the programs are packed with gzip
	Notices []byte // the licences of all this code
}

// Compile builds a main package, or one Go file, as a site's only program. Its
// imports are those of the module that the working directory is in.
func Compile(ctx context.Context, pkg string) (App, error) {
	wasm, err := buildWithout(ctx, goAppServer, pkg)
	if err != nil {
		return App{}, err
	}
	return gzippedApp(ctx, pkg, wasm)
}

// CompileStock is [Compile], but with all of go-app, and the wasm as Go's linker wrote it.
func CompileStock(ctx context.Context, pkg string) (App, error) {
	wasm, err := buildWasm(ctx, pkg)
	if err != nil {
		return App{}, err
	}
	return gzippedApp(ctx, pkg, wasm)
}

func gzippedApp(ctx context.Context, pkg string, wasm []byte) (App, error) {
	app, err := newApp(ctx, pkg)
	if err != nil {
		return App{}, err
	}
	app.Games, err = gzipPacker.program(gamesName, wasm)
	return app, err
}

// CompileApp builds RobotWorld's own two programs, as smaller downloads than [Compile]
// can make. Where the npm packages of web/ are installed, they are packed with xz, and have the workshop.
func CompileApp(ctx context.Context) (App, error) {
	const games, classroom = ownModule + "/app", ownModule + "/app/classroom"
	app, err := newApp(ctx, games, classroom)
	if err != nil {
		return App{}, err
	}
	packer, err := app.choosePacker(ctx)
	if err != nil {
		return App{}, err
	}
	// Packing is slow and uses one core, so the parts are made side by side.
	var packing sync.WaitGroup
	var gamesErr, workshopErr error
	if hasNode := app.Decoder != nil; hasNode {
		packing.Go(func() { app.Workshop, workshopErr = PackWorkshop(ctx) })
	}
	gamesWasm, err := buildSmall(ctx, games)
	if err == nil {
		packing.Go(func() { app.Games, gamesErr = packer.program(gamesName, gamesWasm) })
		app.Classroom, err = packSmall(ctx, packer, classroomName, classroom)
	}
	packing.Wait()
	return app, errors.Join(err, gamesErr, workshopErr)
}

func packSmall(ctx context.Context, packer packer, name, pkg string) (*Program, error) {
	wasm, err := buildSmall(ctx, pkg)
	if err != nil {
		return nil, err
	}
	program, err := packer.program(name, wasm)
	return &program, err
}

// newApp gathers what the programs of some main packages need beside them.
func newApp(ctx context.Context, packages ...string) (App, error) {
	goroot, err := runGo(ctx, "env", "GOROOT")
	if err != nil {
		return App{}, err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return App{}, err
	}
	licences, err := notices(ctx, goroot, packages)
	return App{Runtime: runtime, Notices: licences}, err
}

func buildSmall(ctx context.Context, pkg string) ([]byte, error) {
	flags := []string{"-gcflags=all=" + forSize}
	for _, pattern := range inlined {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return buildWithout(ctx, slices.Concat(goAppServer, goAppUnused), pkg, flags...)
}

// buildWithout leaves parts of go-app out of a program, and merges its data segments.
func buildWithout(ctx context.Context, omissions []omission, pkg string, flags ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "robotworld-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := overlayFlag(ctx, scratch, omissions)
	if err != nil {
		return nil, err
	}
	flags = append(flags, overlay)
	// By itself first, so that a fault in what is left of go-app is not taken for one in the page.
	if _, err := runGo(ctx, slices.Concat(goBuild, flags, []string{goApp + "/pkg/app"})...); err != nil {
		return nil, listDoesNotFit(err)
	}
	wasm, err := buildWasm(ctx, pkg, flags...)
	if err != nil {
		return nil, err
	}
	return mergeSegments(wasm)
}

// goBuild leaves out the commit's stamp, so that a change to the manual is not a new release.
var goBuild = []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w"}

func buildWasm(ctx context.Context, pkg string, flags ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "robotworld-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "app.wasm")
	if _, err := runGo(ctx, slices.Concat(goBuild, flags, []string{"-o", file, pkg})...); err != nil {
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
