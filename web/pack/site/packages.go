package site

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// packageFile finds the name of an npm package in esbuild's list of the files that it has read.
var packageFile = regexp.MustCompile(`node_modules/((?:@[^/"]+/)?[^/"]+)/`)

// bundled is a classic script, and the names of the npm packages in it.
type bundled struct {
	code     []byte
	packages []string
}

// bundleWithPackages is [bundle] for a module that imports npm packages.
func bundleWithPackages(web, entry string, constants map[string]any) (bundled, error) {
	spelled := map[string]string{}
	for name, value := range constants {
		text, err := json.Marshal(value)
		if err != nil {
			return bundled{}, err
		}
		spelled[name] = string(text)
	}
	result := esbuild.Build(esbuild.BuildOptions{
		AbsWorkingDir:     web,
		EntryPoints:       []string{entry},
		Define:            spelled,
		Loader:            map[string]esbuild.Loader{".py": esbuild.LoaderText},
		Bundle:            true,
		Metafile:          true,
		Target:            esbuild.ES2022,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
	})
	if len(result.Errors) > 0 {
		return bundled{}, asError(result.Errors)
	}
	var packages []string
	for _, found := range packageFile.FindAllStringSubmatch(result.Metafile, -1) {
		packages = append(packages, found[1])
	}
	slices.Sort(packages)
	return bundled{code: result.OutputFiles[0].Contents, packages: slices.Compact(packages)}, nil
}

func packageLicence(web, name string) ([]byte, error) {
	licence, err := os.ReadFile(filepath.Join(web, "node_modules", name, "LICENSE"))
	if err != nil {
		return nil, fmt.Errorf("the site must carry the licence of %s: %w", name, err)
	}
	return licence, nil
}
