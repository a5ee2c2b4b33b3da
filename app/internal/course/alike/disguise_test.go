package alike

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"robotworld/app/internal/course/pysource"
)

// A disguise is what a copier does to a program.
type disguise func(source string, dice *rand.Rand) string

var disguises = []struct {
	name  string
	steps []disguise
}{
	{"renamed", []disguise{rename}},
	{"laid out anew", []disguise{relayout}},
	{"reordered", []disguise{reorder}},
	{"padded", []disguise{pad}},
	{"all four", []disguise{reorder, pad, rename, relayout}},
	{"all four, and reworded", []disguise{reword, reorder, pad, rename, relayout}},
}

func disguised(source string, steps []disguise, seed int) string {
	dice := rand.New(rand.NewPCG(uint64(seed), 1))
	for _, step := range steps {
		source = step(source, dice)
	}
	return source
}

// replaceTokens keeps what is between the tokens.
func replaceTokens(source string, replace func(pysource.Token) string) string {
	var text strings.Builder
	end := 0
	for _, token := range pysource.Tokens(source) {
		text.WriteString(source[end:token.Offset] + replace(token))
		end = token.Offset + len(token.Text)
	}
	return text.String() + "\n"
}

// rename changes every name that the program defines.
func rename(source string, dice *rand.Rand) string {
	names := map[string]string{}
	return replaceTokens(source, func(token pysource.Token) string {
		if token.Kind != pysource.Name || token.Text == "print" ||
			pythonsOwn[token.Text] && !strings.Contains(source, "def "+token.Text+"(") {
			return token.Text
		}
		if names[token.Text] == "" {
			names[token.Text] = fmt.Sprint("name", dice.Uint32())
		}
		return names[token.Text]
	})
}

// relayout changes comments, quotes, indents and line breaks, and adds brackets, docstrings and type hints.
func relayout(source string, dice *rand.Rand) string {
	source = regexp.MustCompile(`(?m)^( *)(def .*\w)\):$`).ReplaceAllString(source, "$1$2: dict[str, int]) -> None:")
	source = regexp.MustCompile(`(?m)^( *)(def .*:)$`).ReplaceAllString(source, "$1$2\n$1    '''Mine.'''")
	source = regexp.MustCompile(`(?m)^( *(?:if|elif|while)) (.*):$`).ReplaceAllString(source, "$1 ($2):  # a check")
	source = replaceTokens(source, func(token pysource.Token) string {
		switch {
		case token.Kind == pysource.Comment:
			return "# my own words"
		case token.Text == "(" && dice.IntN(4) == 0:
			return "(\n"
		default:
			return strings.ReplaceAll(token.Text, `"`, "'")
		}
	})
	return strings.NewReplacer("    ", "\t", " = ", "=", "\n", "\r\n\r\n").Replace(source)
}

// reorder shuffles the classes and functions, and the methods of each class.
func reorder(source string, dice *rand.Rand) string {
	shuffle := func(text, start string) string {
		parts := strings.Split(regexp.MustCompile(start).ReplaceAllString(text, "\x00$0"), "\x00")
		dice.Shuffle(len(parts)-1, func(i, j int) { parts[i+1], parts[j+1] = parts[j+1], parts[i+1] })
		return strings.Join(parts, "\x00")
	}
	parts := strings.Split(shuffle(source+"\n", `(?m)^(def|class) `), "\x00")
	for i, part := range parts {
		if strings.HasPrefix(part, "class") {
			parts[i] = shuffle(part, `(?m)^    def `)
		}
	}
	return strings.ReplaceAll(strings.Join(parts, ""), "\x00", "")
}

// pad puts a dead line before every second line or so, and adds a function that nothing calls.
func pad(source string, dice *rand.Rand) string {
	dead := []string{"unused# = #", "print('at', #)", "if # < 0: pass", "t# = [#]; t#.append(#)", "len(str(#))"}
	var lines []string
	for _, line := range pysource.Lines(source) {
		code := strings.TrimLeft(line, " ")
		if code != "" && !strings.HasPrefix(code, "el") && !strings.HasPrefix(code, "ex") && dice.IntN(2) == 0 {
			added := strings.ReplaceAll(dead[dice.IntN(len(dead))], "#", fmt.Sprint(dice.IntN(1000)))
			lines = append(lines, line[:len(line)-len(code)]+added)
		}
		lines = append(lines, line)
	}
	return strings.Join(append(lines, "def spare(a, b):\n    return [a * i + b for i in range(9)]\n"), "\n")
}

// reword says the same in other ways, wherever one of a few patterns fits.
func reword(source string, _ *rand.Rand) string {
	for rule := range slices.Chunk([]string{
		`(?m)^( *)(\S+) ([+-])= (.*)$`, "$1$2 = $2 $3 $4",
		`if (\S+) == (\S+):`, "if $2 == $1:",
		`if (\S+) < (\S+):`, "if $2 > $1:",
		`if (\S+) != (\S+):`, "if not $1 == $2:",
		`range\((len\(\S+\)|[\w.]+)\)`, "range(0, $1)",
		`(?m) = \[\]$`, " = list()",
	}, 2) {
		source = regexp.MustCompile(rule[0]).ReplaceAllString(source, rule[1])
	}
	return source
}
