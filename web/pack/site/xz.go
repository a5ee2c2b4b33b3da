package site

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// No browser unpacks xz by itself, and no encoder in Go packs it well, so both halves come from npm.
const (
	xzEncoder = "pack/xz.cjs"
	xzDecoder = "node_modules/xz-decompress/dist/package/xz-decompress.js"
)

// xzNotice repeats the decoder's own heading, as its package has no licence file.
const xzNotice = `By Tim Perry, under the MIT licence: https://github.com/httptoolkit/xz-decompress
It is based on xzwasm (c) Steve Sanderson, MIT licence, and contains walloc (c) 2020 Igalia, S.L., MIT licence,
and xz-embedded by Lasse Collin and Igor Pavlov, which is in the public domain.
`

// xzEnding hides the format, as some hosts refuse a file whose last ending they do not know.
const xzEnding = ".xz.bin"

// choosePacker takes xz, which packs a third smaller than gzip, and gives the app its decoder.
// Without Node.js or the npm packages of web/ it takes gzip.
func (a *App) choosePacker(ctx context.Context) (packer, error) {
	web, err := webFolder(ctx)
	if err != nil {
		return packer{}, err
	}
	pack := func(wasm []byte) ([]byte, error) { return runNode(ctx, web, xzEncoder, wasm) }
	if _, err := pack(nil); err != nil {
		return gzipPacker, nil //nolint:nilerr // an encoder that does not run is no fault
	}
	a.Notices = appendNotice(a.Notices, "xz-decompress", []byte(xzNotice))
	a.Decoder, err = os.ReadFile(filepath.Join(web, xzDecoder))
	return packer{ending: xzEnding, pack: pack}, err
}

// runNode returns what a script of web/ makes of its input.
func runNode(ctx context.Context, web, script string, input []byte) ([]byte, error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, "node", filepath.Join(web, script))
	command.Stdin = bytes.NewReader(input)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("node %s: %w\n%s", script, err, &complaints)
	}
	return output, nil
}
