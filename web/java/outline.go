package java

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strings"

	"robotworld/web/check/source"
)

// unit is a file of Java, with as much as can be told of it even if it does not compile.
type unit struct {
	source.File

	pack     string          // its package, or ""
	imports  []string        // such as "java.util.List" and "java.util.*"
	types    []string        // that it declares outside any other
	public   string          // the one of those that is public, or ""
	declared map[string]bool // all its types, the inner ones too
	names    []string        // all that it mentions, such as "x" and "model.Board.empty"
}

var tokens = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` +
	`[\pL_$][\pL\pN_$]*(?:\.[\pL_$][\pL\pN_$]*)*(?:\.\*)?|[{};(]`)

var isName = regexp.MustCompile(`^[\pL_$]`).MatchString

func outline(file source.File) *unit {
	u := &unit{File: file, declared: map[string]bool{}}
	depth := 0
	isPublic := false
	before := ""
	for _, token := range tokens.FindAllString(file.Text, -1) {
		switch {
		case token == "{":
			depth++
			isPublic = false
		case token == "}":
			depth--
		case token == "public" && depth == 0:
			isPublic = true
		case token[0] == '/' || before == "import" && token == "static":
			continue
		case isName(token):
			u.note(before, token, depth, isPublic)
		}
		before = token
	}
	return u
}

func (u *unit) note(before, name string, depth int, isPublic bool) {
	switch before {
	case "package":
		u.pack = name
	case "import":
		u.imports = append(u.imports, name)
	case "class", "interface", "enum", "record":
		u.declared[name] = true
		if depth <= 0 {
			u.types = append(u.types, name)
		}
		if depth == 0 && isPublic {
			u.public = cmp.Or(u.public, name)
		}
	}
	u.names = append(u.names, name)
}

// baseName returns the file's own name, without its ending.
func (u *unit) baseName() string {
	return strings.TrimSuffix(filepath.Base(u.Path), filepath.Ext(u.Path))
}

// properName returns the name that javac wants the file to have.
func (u *unit) properName() string {
	if len(u.types) == 0 {
		return "Unnamed.java"
	}
	return cmp.Or(u.public, u.types[0]) + ".java"
}

// root returns the folder that the folders of packages begin in, if this file is in its own.
func (u *unit) root() string {
	folder := filepath.Dir(u.Path)
	whole, _ := filepath.Abs(folder) // without it, no root is found
	if u.pack == "" || !strings.HasSuffix(filepath.ToSlash(whole), "/"+folderName(u.pack)) {
		return folder
	}
	return filepath.Join(folder, strings.Repeat("../", strings.Count(u.pack, ".")+1))
}

func folderName(pack string) string { return strings.ReplaceAll(pack, ".", "/") }
