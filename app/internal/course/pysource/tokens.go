// Package pysource reads Python as text. It runs nothing and never fails: a file with a syntax error is read as far
// as it makes sense.
package pysource

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind is what sort of token something is.
type Kind uint8

// The kinds of token. Anything that is none of the others is an Operator.
const (
	Name Kind = iota
	Keyword
	Number
	String
	Operator
	Comment
)

// Token is one word, number, string, sign or comment.
type Token struct {
	Kind Kind
	Text string
	// Line is where it starts, from 1. LastLine is where it ends, which differs only for a long string.
	Line, LastLine int
	// Offset is the index of its first byte in the source.
	Offset int
}

var keywords = strings.Fields(`False None True and as assert async await break class continue def del elif else except
	finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`)

// longOperators has the longest first, so that the first that fits is the right one.
var longOperators = strings.Fields(`**= //= >>= <<= ... ** // << >> <= >= == != += -= *= /= %= &= |= ^= @= -> :=`)

var stringPrefixes = strings.Fields("r u b f t br rb fr rf tr rt")

// Tokens splits source into its tokens. Only white space, and backslashes that join lines, are left out.
func Tokens(source string) []Token {
	var tokens []Token
	line := 1
	for offset := 0; offset < len(source); {
		rest := source[offset:]
		first, size := utf8.DecodeRuneInString(rest)
		if unicode.IsSpace(first) || first == '\uFEFF' || first == '\\' {
			if endsLine(rest) {
				line++
			}
			offset += size
			continue
		}
		kind, length := next(rest)
		token := Token{Kind: kind, Text: rest[:length], Line: line, Offset: offset}
		for i := range length {
			if endsLine(rest[i:]) {
				line++
			}
		}
		token.LastLine = line
		tokens = append(tokens, token)
		offset += length
	}
	return tokens
}

// Lines splits source at the line ends of any system. Line n of a token is at index n-1.
func Lines(source string) []string {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(source, "\uFEFF"))
	return strings.Split(strings.TrimSuffix(source, "\n"), "\n")
}

// endsLine says whether the first byte of text is the last of a line.
func endsLine(text string) bool {
	return text[0] == '\n' || text[0] == '\r' && !strings.HasPrefix(text, "\r\n")
}

// next gives the kind and the length in bytes of the token that text starts with.
func next(text string) (Kind, int) {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case first == '#':
		return Comment, lengthWhile(text, func(r rune) bool { return r != '\n' && r != '\r' })
	case isQuote(text):
		return String, stringLength(text)
	case isDigit(text), first == '.' && isDigit(text[1:]):
		return Number, lengthWhile(text, func(r rune) bool { return r == '.' || inName(r) })
	case inName(first):
		return word(text)
	}
	for _, operator := range longOperators {
		if strings.HasPrefix(text, operator) {
			return Operator, len(operator)
		}
	}
	return Operator, size
}

// word reads a name, a keyword, or a string with letters before its quote.
func word(text string) (Kind, int) {
	length := lengthWhile(text, inName)
	switch {
	case isQuote(text[length:]) && slices.Contains(stringPrefixes, strings.ToLower(text[:length])):
		return String, length + stringLength(text[length:])
	case slices.Contains(keywords, text[:length]):
		return Keyword, length
	}
	return Name, length
}

// stringLength measures the string that text starts with. A short one that is never closed ends with its line.
func stringLength(text string) int {
	quote := text[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text, triple) {
		quote = triple
	}
	for i := len(quote); i < len(text); i++ {
		switch {
		case strings.HasPrefix(text[i:], "\\\r\n"):
			i += 2
		case text[i] == '\\':
			i++
		case strings.HasPrefix(text[i:], quote):
			return i + len(quote)
		case len(quote) == 1 && (text[i] == '\n' || text[i] == '\r'):
			return i
		}
	}
	return len(text)
}

func lengthWhile(text string, belongs func(rune) bool) int {
	if end := strings.IndexFunc(text, func(r rune) bool { return !belongs(r) }); end >= 0 {
		return end
	}
	return len(text)
}

func inName(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func isQuote(text string) bool { return text != "" && (text[0] == '"' || text[0] == '\'') }

func isDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }
