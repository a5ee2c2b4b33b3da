package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"regexp"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

var lineComments = regexp.MustCompile(`^(//.*\n)*`)

// facts is what the loader and the worker know as RELEASE; see web/release.d.ts.
type facts struct {
	ID        string        `json:"id"`
	Games     programFacts  `json:"games"`
	Layout    layout        `json:"layout"`
	Classroom *programFacts `json:"classroom"`
	Workshop  *programFacts `json:"workshop"`
	Python    *programFacts `json:"python"`
}

// withoutHashes leaves out what only the worker needs.
func (f facts) withoutHashes() facts {
	without := func(program *programFacts) *programFacts {
		if program != nil {
			program = new(*program)
			program.Integrity = ""
		}
		return program
	}
	f.Games.Integrity = ""
	f.Classroom = without(f.Classroom)
	f.Workshop = without(f.Workshop)
	f.Python = without(f.Python)
	return f
}

// ofGamesOnly is all that it takes to ask for the first program.
func (f facts) ofGamesOnly() facts { return facts{Games: programFacts{Name: f.Games.Name}} }

type programFacts struct {
	Name       string `json:"name"`
	Integrity  string `json:"integrity,omitempty"`
	PackedSize int    `json:"packedSize"`
	WasmSize   int    `json:"wasmSize"`
	Fallback   string `json:"fallback"`
	Parts      int    `json:"parts"`
}

func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// bundle joins a module and all that it imports into one small classic script.
func bundle(web fs.FS, entry string, facts facts) ([]byte, error) {
	release, err := json.Marshal(facts)
	if err != nil {
		return nil, err
	}
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints:       []string{entry},
		Plugins:           []esbuild.Plugin{readFrom(web)},
		Define:            map[string]string{"RELEASE": string(release)},
		Bundle:            true,
		Target:            esbuild.ES2018, // a browser too old to play must still be able to say so
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
	})
	if len(result.Errors) > 0 {
		return nil, asError(result.Errors)
	}
	return result.OutputFiles[0].Contents, nil
}

// readFrom makes esbuild find modules in web and not on the disk.
func readFrom(web fs.FS) esbuild.Plugin {
	resolve := func(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
		return esbuild.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: "web"}, nil
	}
	load := func(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
		source, err := fs.ReadFile(web, args.Path)
		return esbuild.OnLoadResult{Contents: new(string(source))}, err
	}
	return esbuild.Plugin{Name: "web", Setup: func(build esbuild.PluginBuild) {
		build.OnResolve(esbuild.OnResolveOptions{Filter: "."}, resolve)
		build.OnLoad(esbuild.OnLoadOptions{Filter: "."}, load)
	}}
}

// shrinkScript minifies a classic script but keeps its opening licence notice.
func shrinkScript(source []byte) (string, error) {
	notice := lineComments.Find(source) // esbuild keeps only the kind that begins with /*!
	return transform(source, esbuild.TransformOptions{
		Banner: string(notice), MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
}

func transform(source []byte, options esbuild.TransformOptions) (string, error) {
	result := esbuild.Transform(string(source), options)
	if len(result.Errors) > 0 {
		return "", asError(result.Errors)
	}
	return string(result.Code), nil
}

func asError(messages []esbuild.Message) error {
	return errors.New(strings.Join(esbuild.FormatMessages(messages, esbuild.FormatMessagesOptions{}), ""))
}
