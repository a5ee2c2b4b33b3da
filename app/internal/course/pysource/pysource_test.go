package pysource

import (
	"fmt"
	"strings"
	"testing"
)

func texts(tokens []Token) string {
	var words []string
	for _, token := range tokens {
		words = append(words, token.Text)
	}
	return strings.Join(words, " ")
}

func TestStatementsIgnoreLayout(t *testing.T) {
	const want = `0 if a [ 1 : 2 ] >= .5 :|1 b = rb'#\''|1 größe += 1|0 c ( )|`
	for _, source := range []string{
		"if a[1:2] >= .5:\n    b = rb'#\\''\n    größe += 1\nc()\n",
		"\uFEFFif a[1:2]>=.5: b=rb'#\\''; größe+=1 # why\r\nc(\r\n)",
		"if a[1:  # so\r2] \\\r>= .5:\r\r\tb = rb'#\\''\r# no\r        größe += 1;\rc()",
	} {
		var got strings.Builder
		for _, statement := range Statements(source) {
			fmt.Fprintf(&got, "%d %s|", statement.Depth, texts(statement.Tokens))
		}
		if got.String() != want {
			t.Errorf("%q\n got %s\nwant %s", source, &got, want)
		}
	}
}

func describe(outline []Definition) string {
	var parts []string
	for _, d := range outline {
		part := fmt.Sprintf("%c %s %d-%d", "cfai"[d.Form], d.Name, d.Line, d.LastLine)
		if d.Form == Class {
			part += fmt.Sprintf(" %v {%s}", d.Bases, describe(d.Methods))
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}

func TestOutline(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{"import os.path, a as b\nfrom x import (C,\n D as E)\nfrom y import *", "i os 1-1, i b 1-1, i C 2-3, i E 3-3"},
		{"A = B = f(c=1)\n(d, e) = 1, 2\ng: int = 3\nh.i = j[k] = 4\nl = lambda m, n=1: m\no == 1",
			"a A 1-1, a B 1-1, a d 2-2, a e 2-2, a g 3-3, a l 5-5"},
		{"'''\nclass No:\n'''\n# def no():\n@x\n" +
			"class G(a.B, C[D], m=E):\n  v = 1\n  async def f(s):\n    def g(): h = 1\n",
			"c G 6-9 [B C] {f f 8-9}"},
		{"try:\n  class A: pass\nexcept E:\n  def f():\n    class B: pass", "c A 2-2 [] {}, f f 4-5"},
		{"class G\n  def a(s:\n    x = ('no\n  def b(s):\n    pass\ndef deal(): ...",
			"c G 1-5 [] {f a 2-3, f b 4-5}, f deal 6-6"},
	} {
		if got := describe(Outline(c.source)); got != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.source, got, c.want)
		}
	}
}

func FuzzAnyTextIsRead(f *testing.F) {
	for _, seed := range []string{
		"", "class A(,)[:", "class A(b):\r\n\tdef", "import ,()", "= =;:", "'\\", "\"\"\"\n", "\xff",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		Outline(source)
		lines := Lines(source)
		for _, token := range Tokens(source) {
			if first := Lines(token.Text)[0]; !strings.Contains(lines[token.Line-1], first) {
				t.Errorf("%q is not on line %d of %q", token.Text, token.Line, source)
			}
		}
	})
}
