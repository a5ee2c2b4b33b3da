package pysource

import (
	"slices"
	"strings"
)

// Statement is one simple statement, or the head of a block up to its colon, however many lines it is written on.
type Statement struct {
	// Depth is how many blocks it is inside.
	Depth int
	// Tokens has at least one token, and no comment.
	Tokens []Token
}

// Line is where the statement starts.
func (s Statement) Line() int { return s.Tokens[0].Line }

// LastLine is where the statement ends.
func (s Statement) LastLine() int { return s.Tokens[len(s.Tokens)-1].LastLine }

var blockWords = strings.Fields("async class def elif else except finally for if try while with")

// Statements splits source into statements. Layout does not show in them: "if a: b; c" reads like its three lines.
func Statements(source string) []Statement {
	var statements []Statement
	var open []int // the indents of the blocks that the line is in
	for _, line := range logicalLines(source) {
		indent := indentOf(source, line[0])
		for len(open) > 0 && open[len(open)-1] >= indent {
			open = open[:len(open)-1]
		}
		depth := len(open)
		if colon := find(line, ":"); colon == len(line)-1 || colon >= 0 && slices.Contains(blockWords, line[0].Text) {
			statements = append(statements, Statement{depth, line[:colon+1]})
			line, depth = line[colon+1:], depth+1
			open = append(open, indent)
		} else if slices.Contains(blockWords, line[0].Text) { // the colon was forgotten
			open = append(open, indent)
		}
		for _, part := range split(line, ";") {
			statements = append(statements, Statement{depth, part})
		}
	}
	return statements
}

// logicalLines groups the tokens into lines, of which brackets and backslashes make one out of several.
func logicalLines(source string) [][]Token {
	tokens := slices.DeleteFunc(Tokens(source), func(t Token) bool { return t.Kind == Comment })
	var lines [][]Token
	start, brackets := 0, 0
	for i, token := range tokens {
		if i > 0 && token.Line > tokens[i-1].LastLine {
			gap := source[tokens[i-1].Offset+len(tokens[i-1].Text) : token.Offset]
			joined := brackets > 0 || strings.HasPrefix(strings.TrimLeft(gap, " \t"), "\\")
			// These words are never inside brackets, so a bracket that was left open hides nothing after them.
			if !joined || token.Text == "def" || token.Text == "class" || token.Text == "return" {
				lines = append(lines, tokens[start:i])
				start, brackets = i, 0
			}
		}
		brackets = max(0, brackets+token.Nesting())
	}
	if start < len(tokens) {
		lines = append(lines, tokens[start:])
	}
	return lines
}

// indentOf measures the white space before the first token of a line.
func indentOf(source string, first Token) int {
	const tabWidth = 8
	before := source[:first.Offset]
	indent := 0
	for _, r := range before[len(strings.TrimRight(before, " \t\u00a0")):] {
		indent++
		if r == '\t' {
			indent += (tabWidth - indent%tabWidth) % tabWidth
		}
	}
	return indent
}

// Nesting is 1 for a bracket that opens, and -1 for one that closes.
func (t Token) Nesting() int {
	switch t.Text {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}

// find gives the index of the first token with this text that is outside all brackets, or -1.
func find(tokens []Token, text string) int {
	brackets := 0
	for i, token := range tokens {
		if brackets <= 0 && token.Text == text {
			return i
		}
		brackets += token.Nesting()
	}
	return -1
}

// split cuts tokens at each separator that is outside all brackets. No part is empty.
func split(tokens []Token, separator string) [][]Token {
	var parts [][]Token
	for len(tokens) > 0 {
		end := find(tokens, separator)
		if end < 0 {
			return append(parts, tokens)
		}
		if end > 0 {
			parts = append(parts, tokens[:end])
		}
		tokens = tokens[end+1:]
	}
	return parts
}
