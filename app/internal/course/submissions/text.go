package submissions

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"robotworld/app/link/repair"
)

const digits = "0123456789"

var (
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	// timeOfDay is in each time that a platform or a form writes, in any language.
	timeOfDay = regexp.MustCompile(`\d:\d\d|\d{4}\D+\d\d?[.h]\d\d`)
)

// decode turns a file in UTF-8 or UTF-16 into text. It leaves bytes that are neither as they are.
func decode(data string) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), data) // neither decoder fails
	return lineEnds.Replace(text)
}

// tidy makes text fit for a label. It joins the accents that a Mac writes apart from their letters.
func tidy(text string) string {
	text = norm.NFC.String(strings.ToValidUTF8(text, "\ufffd"))
	return strings.Join(strings.Fields(repair.DropInvisible(text)), " ")
}

func shortened(label string) string {
	const longest = 120
	if letters := []rune(label); len(letters) > longest {
		return string(letters[:longest]) + repair.Ellipsis
	}
	return label
}

func hasEnding(file string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(file)))
}

func isTableName(file string) bool { return hasEnding(file, ".csv", ".tsv", ".xlsx") }

func withoutEnding(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }
