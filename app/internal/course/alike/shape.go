package alike

import (
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/pysource"
)

// shape is what is left of a statement when all that is easy to change is set aside.
type shape struct {
	text           string
	words          int    // how many the text has
	under          string // the text of the statement that it is inside
	line, lastLine int
}

// pythonsOwn are names that a student cannot change.
var pythonsOwn = setOf(`abs all any bool dict divmod enumerate float int isinstance len list map max min next range
	reversed set sorted str sum super tuple zip
	add append appendleft copy count discard extend find get index insert items join keys pop popleft remove replace
	setdefault sort split update values`)

// punctuation comes and goes with layout, as in "return (x, y)".
var punctuation = setOf("( ) ,")

// idle are the first words of statements that do nothing for the answer.
var idle = setOf("print pass import from global nonlocal assert ...")

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// shapesOf returns the shapes of the statements that do something.
func shapesOf(source string) []shape {
	statements := pysource.Statements(source)
	for i := range statements {
		statements[i].Tokens = withoutTypes(statements[i].Tokens)
	}
	names := namesIn(statements)
	var shapes []shape
	var blocks []string // the heads of those that the statement is inside
	for _, statement := range statements {
		blocks = blocks[:min(len(blocks), statement.Depth)]
		if names.isDead(statement.Tokens) {
			continue
		}
		words := names.wordsOf(statement.Tokens)
		next := shape{text: strings.Join(words, " "), words: len(words)}
		next.line, next.lastLine = statement.Line(), statement.LastLine()
		if len(blocks) > 0 {
			next.under = blocks[len(blocks)-1]
		}
		blocks = append(blocks, next.text)
		shapes = append(shapes, next)
	}
	return shapes
}

// names is what a whole program does with its names.
type names struct {
	isRead map[string]bool
	own    map[string]bool // it has defined them, so they are not Python's
}

func namesIn(statements []pysource.Statement) names {
	n := names{isRead: map[string]bool{}, own: map[string]bool{}}
	for _, statement := range statements {
		tokens := statement.Tokens
		target := targetOf(tokens)
		for i, token := range tokens {
			switch {
			case i == target, i == 1 && tokens[0].Text == "def":
				n.own[token.Text] = true
			case token.Kind == pysource.Name && !idle[tokens[0].Text]:
				n.isRead[token.Text] = true
			}
		}
	}
	return n
}

// targetOf returns the index of the name in "name = …" or "self.name = …", or -1.
func targetOf(tokens []pysource.Token) int {
	at := 0
	if len(tokens) > 2 && tokens[1].Text == "." {
		at = 2
	}
	if len(tokens) > at+1 && tokens[at].Kind == pysource.Name && tokens[at+1].Text == "=" {
		return at
	}
	return -1
}

// isDead reports whether a statement is a docstring, is idle, or sets a name that nothing reads.
func (n names) isDead(tokens []pysource.Token) bool {
	target := targetOf(tokens)
	isText := tokens[0].Kind == pysource.String && tokens[len(tokens)-1].Kind == pysource.String
	return isText || idle[tokens[0].Text] || target >= 0 && !n.isRead[tokens[target].Text]
}

// wordsOf numbers the names of a statement. So "a = a + b" reads like "x = x + y", and unlike "x = y + y".
func (n names) wordsOf(tokens []pysource.Token) (words []string) {
	numbers := map[string]int{}
	for _, token := range tokens {
		switch {
		case punctuation[token.Text]:
		case token.Kind == pysource.String:
			words = append(words, stringWord(token.Text))
		case token.Kind == pysource.Name && (!pythonsOwn[token.Text] || n.own[token.Text]):
			if numbers[token.Text] == 0 {
				numbers[token.Text] = len(numbers) + 1
			}
			words = append(words, "$"+strconv.Itoa(numbers[token.Text]))
		default:
			words = append(words, token.Text)
		}
	}
	return words
}

// stringWord keeps a short string, such as "R" or "playing". A longer one is a message, which is easy to reword.
func stringWord(literal string) string {
	const longestSymbols = 8
	if text := strings.Trim(literal, `"'`); len(text) <= longestSymbols {
		return `"` + text
	}
	return `"…`
}

// withoutTypes drops type hints, from the head of a function or from an assignment.
func withoutTypes(tokens []pysource.Token) []pysource.Token {
	if tokens[0].Text != "def" {
		has := func(text string) int {
			return slices.IndexFunc(tokens, func(t pysource.Token) bool { return t.Text == text })
		}
		colon, equals := has(":"), has("=")
		if 0 < colon && colon < equals && (colon == 1 || colon == 3 && tokens[1].Text == ".") {
			return slices.Concat(tokens[:colon], tokens[equals:])
		}
		return tokens
	}
	var kept []pysource.Token
	brackets, inHint := 0, false
	for i, token := range tokens {
		brackets += token.Nesting()
		switch {
		case i == len(tokens)-1, brackets == 1 && (token.Text == "," || token.Text == "="):
			inHint = false
		case token.Text == ":", token.Text == "->":
			inHint = true
		}
		if !inHint {
			kept = append(kept, token)
		}
	}
	return kept
}
