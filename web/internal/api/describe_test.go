package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

const (
	released = `package shop
import "m/internal/stock"
const Most = 10
const Half = 0.5
const Red Colour = "red"
var Open bool
type Colour string
type Crate = stock.Crate
type base struct{ ID int }
func (base) Number() int { return 0 }
type Item struct { base; Price int }
func (Item) Cost(n int) int { return 0 }
func (*Item) Sell() {}
func (Item) sealed() {}
type Seller interface{ Sell() }
type Ware interface{ sealed() }
type Box[T any] struct{ Content T }
func (Box[T]) Take() (t T) { return }
func Wrap[T any](T) (b Box[T]) { return }
func Fill(Crate, ...Colour) {}
`
	stock = `package stock
type Crate struct{}
func (Crate) Weight() int { return 0 }
type Paint string
`
)

// module is the packages that have been compiled, by path.
type module map[string]*types.Package

func (m module) Import(path string) (*types.Package, error) { return m[path], nil }

func (m module) compile(path, source string) error {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path+".go", source, 0)
	if err != nil {
		return err
	}
	m[path], err = (&types.Config{Importer: m}).Check(path, files, []*ast.File{file}, nil)
	return err
}

// edited compiles the two packages with one piece of their text replaced.
func edited(t *testing.T, before, after string) module {
	t.Helper()
	if !strings.Contains(released, before) && !strings.Contains(stock, before) {
		t.Fatalf("there is no %q to replace", before)
	}
	m := module{}
	for _, pkg := range [][2]string{{"m/internal/stock", stock}, {"m/shop", released}} {
		if err := m.compile(pkg[0], strings.Replace(pkg[1], before, after, 1)); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func TestOnlyARealBreakFailsToCompile(t *testing.T) {
	description, err := describe([]*types.Package{edited(t, "", "")["m/shop"]})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name, before, after string
		breaks              bool
	}{
		{"no change", "", "", false},
		{"a type moves and leaves an alias", "type Colour string", "type Colour = stock.Paint", false},
		{"a new field", "Price int", "Price, Tax int", false},
		{"a new method", "var Open bool", "var Open bool; func (Item) Show() {}", false},
		{"a new name for a parameter", "Cost(n int)", "Cost(count int)", false},
		{"a pointer's method becomes a value's", "(*Item) Sell", "(Item) Sell", false},

		{"a function goes", "func Fill", "func fill", true},
		{"a function takes a slice", "...Colour", "[]Colour", true},
		{"a constant changes", "Most = 10", "Most = 11", true},
		{"a fraction changes", "Half = 0.5", "Half = 0.6", true},
		{"a constant gets a type", "Most = 10", "Most int = 10", true},
		{"a constant loses its type", "Red Colour", "Red", true},
		{"a constant becomes a variable", "const Most", "var Most", true},
		{"a variable changes its type", "Open bool", "Open any", true},
		{"a type changes its shape", "Red Colour = \"red\"\nvar Open bool\ntype Colour string", "Red = \"red\"; var Open bool; type Colour []byte", true},
		{"a field changes its type", "Price int", "Price uint", true},
		{"a promoted field goes", "ID int", "id int", true},
		{"a promoted method goes", "Number()", "number()", true},
		{"a value's method becomes a pointer's", "(Item) Cost", "(*Item) Cost", true},
		{"a struct can no longer be compared", "Price int", "Price int; tags []string", true},
		{"an interface gains a method", "interface{ Sell() }", "interface{ Sell(); Buy() }", true},
		{"an interface loses a method", "interface{ Sell() }", "interface{}", true},
		{"a type leaves a sealed interface", "(Item) sealed", "(Item) loose", true},
		{"a generic method changes", "Take() (t T)", "Take() (t *T)", true},
		{"a constraint narrows", "Wrap[T any]", "Wrap[T comparable]", true},
		{"a method goes from behind an alias", "Weight()", "weight()", true},
	} {
		err := edited(t, c.before, c.after).compile("released", string(description))
		if (err != nil) != c.breaks {
			t.Errorf("%s: got the error %v", c.name, err)
		}
	}
}
