package pysource

import "slices"

// Form is how a name was defined.
type Form uint8

// The ways to define a name.
const (
	Class Form = iota
	Function
	Assigned
	Imported
)

// Definition is a name that a file or a class defines.
type Definition struct {
	Form Form
	Name string
	// Line and LastLine are its first and last line, from 1.
	Line, LastLine int
	// Bases are the names of the classes that a class extends, each without its module.
	Bases []string
	// Methods are a class's own.
	Methods []Definition
}

// Outline lists what a file defines outside its classes and functions, in the order of its lines. That includes what
// is under an if or a try. A name that is defined twice is listed twice.
func Outline(source string) []Definition {
	return definitions(Statements(source), func(class *Definition, body []Statement) {
		inside := definitions(body, func(*Definition, []Statement) {})
		class.Methods = slices.DeleteFunc(inside, func(d Definition) bool { return d.Form != Function })
	})
}

// definitions lists what statements define. It hands each class to fill, with the statements inside it.
func definitions(statements []Statement, fill func(class *Definition, body []Statement)) []Definition {
	var found []Definition
	for i := 0; i < len(statements); i++ {
		definition, isBlock := headOf(statements[i])
		if !isBlock {
			found = append(found, boundBy(statements[i])...)
			continue
		}
		body := Body(statements, i)
		i += len(body)
		definition.LastLine = statements[i].LastLine()
		if definition.Form == Class {
			fill(&definition, body)
		}
		found = append(found, definition)
	}
	return found
}

// Body gives the statements that are inside the one at index head.
func Body(statements []Statement, head int) []Statement {
	end := head + 1
	for end < len(statements) && statements[end].Depth > statements[head].Depth {
		end++
	}
	return statements[head+1 : end]
}

// headOf reads the first line of a class or function.
func headOf(statement Statement) (Definition, bool) {
	tokens := statement.Tokens
	if tokens[0].Text == "async" {
		tokens = tokens[1:]
	}
	if len(tokens) < 2 || tokens[1].Kind != Name {
		return Definition{}, false
	}
	definition := Definition{Form: Function, Name: tokens[1].Text, Line: statement.Line()}
	if tokens[0].Text == "class" {
		definition.Form, definition.Bases = Class, basesIn(tokens[2:])
		return definition, true
	}
	return definition, tokens[0].Text == "def"
}

// basesIn reads what follows the name of a class.
func basesIn(tokens []Token) []string {
	var bases []string
	brackets := 0
	for i, token := range tokens {
		ends := brackets == 1 && (token.Text == "," || token.Text == ")" || token.Text == "[")
		if ends && tokens[i-1].Kind == Name && tokens[i-2].Text != "=" {
			bases = append(bases, tokens[i-1].Text)
		}
		brackets += token.Nesting()
	}
	return bases
}

// boundBy lists the names that an import or an assignment defines.
func boundBy(statement Statement) []Definition {
	form, names := Assigned, assignedIn(statement.Tokens)
	if at := find(statement.Tokens, "import"); at >= 0 {
		form, names = Imported, importedIn(statement.Tokens[at+1:])
	}
	var found []Definition
	for _, name := range names {
		if name.Kind == Name {
			definition := Definition{Form: form, Name: name.Text, Line: name.Line, LastLine: statement.LastLine()}
			found = append(found, definition)
		}
	}
	return found
}

func importedIn(tokens []Token) []Token {
	var names []Token
	for _, item := range split(unbracketed(tokens), ",") {
		if last := len(item) - 1; last > 0 && item[last-1].Text == "as" {
			item = item[last:]
		}
		names = append(names, item[0])
	}
	return names
}

func assignedIn(tokens []Token) []Token {
	if lambda := find(tokens, "lambda"); lambda >= 0 {
		tokens = tokens[:lambda+1] // its defaults are no assignments
	}
	sides := split(tokens, "=")
	var names []Token
	for _, side := range sides[:max(0, len(sides)-1)] {
		for _, target := range split(unbracketed(side), ",") {
			if len(target) == 1 || target[1].Text == ":" {
				names = append(names, target[0])
			}
		}
	}
	return names
}

// unbracketed drops the brackets around a list of names.
func unbracketed(tokens []Token) []Token {
	if last := len(tokens) - 1; last > 0 && tokens[0].Nesting() > 0 && tokens[last].Nesting() < 0 {
		return tokens[1:last]
	}
	return tokens
}
