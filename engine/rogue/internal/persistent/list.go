package persistent

import (
	"iter"
	"slices"
)

// A chunk that grows to twice this size is split.
const chunkSize = 64

// List is a sequence that never changes: Insert, Delete and Set return a new one.
// It is stored in chunks, and a change copies only one of them. The zero List is empty.
//
// It is meant for many values of which few differ. It keeps them counted in
// groups, so that a search does not have to visit every value.
type List[T comparable] struct{ body *body[T] }

type body[T comparable] struct {
	chunks []*chunk[T] // none is empty
	groups []Group[T]
	length int
}

type chunk[T comparable] struct {
	values []T
	groups []Group[T]
}

// Group is all the values of a list that are equal.
type Group[T comparable] struct {
	Value T
	First int // the index of the first of them
	Count int
}

// Len returns the number of values.
func (l List[T]) Len() int {
	if l.body == nil {
		return 0
	}
	return l.body.length
}

// Groups returns the groups in the order of their first values. The caller must
// not change them.
func (l List[T]) Groups() []Group[T] {
	if l.body == nil {
		return nil
	}
	return l.body.groups
}

// At returns the value at index i.
func (l List[T]) At(i int) T {
	n, offset := l.locate(i)
	return l.body.chunks[n].values[offset]
}

// All yields the values in order.
func (l List[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		if l.body == nil {
			return
		}
		for _, c := range l.body.chunks {
			for _, value := range c.values {
				if !yield(value) {
					return
				}
			}
		}
	}
}

// Insert returns the list with values put in at index i, which may be its length.
func (l List[T]) Insert(i int, values ...T) List[T] {
	switch {
	case len(values) == 0:
		return l
	case l.body == nil:
		return join(split(slices.Clone(values)))
	}
	return l.replace(i, 0, values...)
}

// Delete returns the list without the value at index i.
func (l List[T]) Delete(i int) List[T] { return l.replace(i, 1) }

// Set returns the list with another value at index i.
func (l List[T]) Set(i int, value T) List[T] { return l.replace(i, 1, value) }

// replace takes out none or one value at index i, and puts in others.
func (l List[T]) replace(i, deleted int, inserted ...T) List[T] {
	n, offset := l.locate(i)
	chunks := l.body.chunks
	old := chunks[n].values
	changed := split(slices.Concat(old[:offset], inserted, old[offset+deleted:]))
	return join(slices.Concat(chunks[:n], changed, chunks[n+1:]))
}

// locate returns which chunk holds index i, and where in that chunk it is.
func (l List[T]) locate(i int) (n, offset int) {
	chunks := l.body.chunks
	for n < len(chunks)-1 && i >= len(chunks[n].values) {
		i -= len(chunks[n].values)
		n++
	}
	return n, i
}

func split[T comparable](values []T) (chunks []*chunk[T]) {
	size := chunkSize
	if len(values) < 2*chunkSize {
		size = 2 * chunkSize
	}
	for part := range slices.Chunk(values, size) {
		c := &chunk[T]{values: part}
		for i, value := range part {
			c.groups = addGroup(c.groups, Group[T]{value, i, 1})
		}
		chunks = append(chunks, c)
	}
	return chunks
}

func join[T comparable](chunks []*chunk[T]) List[T] {
	if len(chunks) == 0 {
		return List[T]{}
	}
	b := &body[T]{chunks: chunks}
	for _, c := range chunks {
		for _, g := range c.groups {
			g.First += b.length
			b.groups = addGroup(b.groups, g)
		}
		b.length += len(c.values)
	}
	return List[T]{b}
}

func addGroup[T comparable](groups []Group[T], g Group[T]) []Group[T] {
	for i := range groups {
		if groups[i].Value == g.Value {
			groups[i].Count += g.Count
			return groups
		}
	}
	return append(groups, g)
}
