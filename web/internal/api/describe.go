package main

import (
	"go/types"
	"strings"
)

// describe returns a Go file that compiles for as long as packages keep their API.
func describe(packages []*types.Package) ([]byte, error) {
	s := &source{imports: map[string]string{}, aliases: map[string]string{}}
	var objects []types.Object
	var typeNames []*types.TypeName
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				objects = append(objects, object)
			}
		}
	}
	for _, object := range objects {
		if name, ok := object.(*types.TypeName); ok {
			typeNames = append(typeNames, name)
			s.noteAlias(name)
		}
	}
	for _, object := range objects {
		switch object := object.(type) {
		case *types.Const:
			s.constant(object)
		case *types.Var:
			s.line("\nfunc _() {\n_ = &%s", nameOf(object))
			s.line("var _ *%s = &%s", spell(object.Type()), nameOf(object))
		case *types.Func:
			s.function(object)
		case *types.TypeName:
			s.namedType(object, typeNames)
		}
		s.line("}")
	}
	return s.finish()
}

func (s *source) noteAlias(name *types.TypeName) {
	target, ok := types.Unalias(name.Type()).(*types.Named)
	if ok && target.Obj().Pkg() != nil && isHidden(nameOf(target.Obj())) {
		s.aliases[nameOf(target.Obj())] = nameOf(name)
	}
}

func (s *source) constant(c *types.Const) {
	s.line("\nfunc _() {\nconst c = %s", nameOf(c))
	s.line("var _ *%s = new(c)", spell(types.Default(c.Type())))
	basic := c.Type().Underlying().(*types.Basic)
	if basic.Info()&types.IsUntyped != 0 {
		s.line("type other %s\nconst _ other = c", types.Default(basic)) // only an untyped constant fits a new type
	}
	value := c.Val().ExactString()
	if basic.Info()&types.IsFloat != 0 {
		value = "1.0 * " + value // it is written as a fraction of whole numbers
	}
	s.line("_ = map[bool]int{false: 0, c == %s: 0} // a duplicate key means a new value", value)
}

func (s *source) function(f *types.Func) {
	declared, passed := typeParameters(f.Signature().TypeParams())
	s.line("\nfunc _%s() {\nf := %s%s\n_ = f", declared, nameOf(f), passed)
	s.line("var _ *func%s = &f", signature(f))
}

// namedType checks all that another module can do with a value of the type.
func (s *source) namedType(name *types.TypeName, others []*types.TypeName) {
	t := name.Type()
	declared, passed := typeParameters(t.(generic).TypeParams())
	s.line("\nfunc _%s(v %s%s) {", declared, nameOf(name), passed)
	if name.IsAlias() && passed == "" {
		s.line("var _ *%s = &v", spell(types.Unalias(t)))
	}
	if types.Comparable(t) {
		s.line("_ = v == v")
	}
	s.methods(t)
	switch shape := t.Underlying().(type) {
	case *types.Struct:
		s.fields(t, nameOf(name)+passed)
	case *types.Interface:
		s.implementers(shape, others)
	default:
		s.line("_ = (*%s)(&v)", spell(shape))
	}
}

// generic is a named type or an alias. Both can have type parameters.
type generic interface{ TypeParams() *types.TypeParamList }

func (s *source) methods(t types.Type) {
	ofValue := types.NewMethodSet(t)
	for method := range ofValue.Methods() {
		s.method(method.Obj().(*types.Func), "v")
	}
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if f := method.Obj().(*types.Func); ofValue.Lookup(f.Pkg(), f.Name()) == nil {
			s.method(f, "&v")
		}
	}
}

func (s *source) method(f *types.Func, receiver string) {
	if f.Exported() {
		s.line("_ = v.%s", f.Name())
		s.line("var _ interface{ %s%s } = %s", f.Name(), signature(f), receiver)
	}
}

// fields checks a struct's own fields, and those that it gets by embedding.
func (s *source) fields(t types.Type, typeName string) {
	s.line("_ = %s{}", typeName)
	for _, field := range allFields(t, map[types.Type]bool{}) {
		found, path, _ := types.LookupFieldOrMethod(t, true, nil, field.Name())
		if !field.Exported() || found != field {
			continue
		}
		if len(path) == 1 {
			s.line("_ = %s{%s: v.%[2]s}", typeName, field.Name())
		}
		s.line("var _ *%s = &v.%s", spell(field.Type()), field.Name())
	}
}

func allFields(t types.Type, seen map[types.Type]bool) (fields []*types.Var) {
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	shape, ok := t.Underlying().(*types.Struct)
	if !ok || seen[t] {
		return nil
	}
	seen[t] = true
	for field := range shape.Fields() {
		fields = append(fields, field)
		if field.Embedded() {
			fields = append(fields, allFields(field.Type(), seen)...)
		}
	}
	return fields
}

// implementers checks that what implemented an interface still does. Where
// other modules can implement it, that means that it gains no method.
func (s *source) implementers(shape *types.Interface, others []*types.TypeName) {
	var methods []string
	for f := range shape.Methods() {
		if f.Exported() {
			methods = append(methods, f.Name()+signature(f))
		}
	}
	if len(methods) == shape.NumMethods() {
		s.line("v = interface{ %s }(nil)", strings.Join(methods, "; "))
		return
	}
	for _, other := range others {
		switch t := other.Type(); {
		case t.(generic).TypeParams().Len() > 0:
		case types.Implements(t, shape):
			s.line("v = *new(%s)", nameOf(other))
		case types.Implements(types.NewPointer(t), shape):
			s.line("v = new(%s)", nameOf(other))
		}
	}
}

// signature returns a function's parameters and results: "(n int) string".
func signature(f *types.Func) string {
	sig := f.Signature()
	plain := types.NewSignatureType(nil, nil, nil, sig.Params(), sig.Results(), sig.Variadic())
	return strings.TrimPrefix(spell(plain), "func")
}

// typeParameters returns "[T any]" and "[T]", or nothing if there are none.
func typeParameters(list *types.TypeParamList) (declared, passed string) {
	if list.Len() == 0 {
		return "", ""
	}
	var names, declarations []string
	for parameter := range list.TypeParams() {
		names = append(names, parameter.Obj().Name())
		declarations = append(declarations, parameter.Obj().Name()+" "+spell(parameter.Constraint()))
	}
	return "[" + strings.Join(declarations, ", ") + "]", "[" + strings.Join(names, ", ") + "]"
}
