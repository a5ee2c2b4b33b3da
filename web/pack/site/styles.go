package site

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

var svgComment = regexp.MustCompile(`(?s)<!--.*?-->`)

// urlEscaper escapes only what would end a URL, its quotes or the page's style element.
var urlEscaper = strings.NewReplacer(
	"%", "%25", "#", "%23", `\`, "%5C", "'", "%27", "&", "%26", "</style", "%3C/style", "> <", "><",
)

// splashStyles are all that the page needs before its scripts have run.
var splashStyles = []string{"styles/base.css", "styles/splash.css"}

// stylesheets returns the splash's styles, and all the others, by name, with a rule for each sprite.
func stylesheets(web fs.FS) (splash, game string, err error) {
	styles, stylesErr := fs.Glob(web, "styles/*.css")
	sprites, spritesErr := fs.Glob(web, "sprites/*/*.svg")
	if err := errors.Join(stylesErr, spritesErr); err != nil {
		return "", "", err
	}
	styles = slices.DeleteFunc(styles, func(name string) bool { return slices.Contains(splashStyles, name) })
	splash, splashErr := joinFiles(web, splashStyles, shrinkStyles)
	game, gameErr := joinFiles(web, styles, shrinkStyles)
	pictures, picturesErr := joinFiles(web, sprites, spriteRule)
	return splash, game + pictures, errors.Join(splashErr, gameErr, picturesErr)
}

func joinFiles(web fs.FS, names []string, convert func(name string, content []byte) (string, error)) (string, error) {
	var joined strings.Builder
	for _, name := range names {
		content, err := fs.ReadFile(web, name)
		if err != nil {
			return "", err
		}
		css, err := convert(name, content)
		if err != nil {
			return "", err
		}
		joined.WriteString(css)
	}
	return joined.String(), nil
}

func shrinkStyles(name string, css []byte) (string, error) {
	return transform(css, esbuild.TransformOptions{Sourcefile: name, Loader: esbuild.LoaderCSS, MinifyWhitespace: true})
}

// spriteRule makes sprites/<game>/<kind>.svg the picture of that kind in every
// layer of a square, and sprites/icons/<name>.svg the shape of that icon.
func spriteRule(file string, svg []byte) (string, error) {
	folder, name := path.Base(path.Dir(file)), strings.TrimSuffix(path.Base(file), ".svg")
	if folder == "icons" {
		const iconRule = ".icon-%s::before{--shape:url('%s');-webkit-mask-image:var(--shape);mask-image:var(--shape)}\n"
		return fmt.Sprintf(iconRule, name, dataURL(svg)), nil
	}
	sprite := folder + "-" + name
	symbols := fmt.Sprintf(".pictures .top-%[1]s::after,.pictures .ghost-%[1]s::before", sprite)
	grounds := fmt.Sprintf(".pictures .under-%[1]s,.pictures .floor-%[1]s", sprite)
	const rules = "%[1]s,%[2]s{background-image:url('%[3]s')}%[1]s{content:''}\n"
	return fmt.Sprintf(rules, symbols, grounds, dataURL(svg)), nil
}

// dataURL spells an SVG as a URL that is safe between single quotes. It stays
// text, which is smaller than base64 and compresses better.
func dataURL(svg []byte) string {
	words := strings.Fields(svgComment.ReplaceAllString(string(svg), ""))
	return "data:image/svg+xml," + urlEscaper.Replace(strings.Join(words, " "))
}
