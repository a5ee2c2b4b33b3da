// Package persistent has two collections that are cheap to copy: a changed copy
// shares most of its memory with the original. That is why a game can keep
// hundreds of its earlier positions.
package persistent

import (
	"iter"
	"slices"
)

const pageSize = 64

// Array has a T at every index from 0 up, and it is the zero T until it is set.
// It is stored in pages, and a fork copies only the pages that it writes to.
type Array[T comparable] struct {
	pages []*[pageSize]T // nil where all values are zero
	owned []bool         // which pages no other array has; nil until the first Set
}

// Fork returns an array that can be changed without changing a. After this, a
// itself must not be changed.
func (a *Array[T]) Fork() Array[T] { return Array[T]{pages: a.pages} }

// At returns the value at index i.
func (a *Array[T]) At(i int) (value T) {
	if n := uint(i) / pageSize; n < uint(len(a.pages)) && a.pages[n] != nil {
		return a.pages[n][uint(i)%pageSize]
	}
	return value
}

// Set puts a value at index i.
func (a *Array[T]) Set(i int, value T) {
	n := i / pageSize
	if n >= len(a.owned) || !a.owned[n] {
		a.copyPage(n)
	}
	a.pages[n][i%pageSize] = value
	// An empty page is dropped, or NonZero would search wherever a value has ever been.
	var zero T
	if value == zero && *a.pages[n] == [pageSize]T{} {
		a.pages[n] = nil
		a.owned[n] = false
	}
}

func (a *Array[T]) copyPage(n int) {
	if a.owned == nil {
		a.pages = slices.Clone(a.pages)
		a.owned = make([]bool, len(a.pages))
	}
	for n >= len(a.pages) {
		a.pages = append(a.pages, nil)
		a.owned = append(a.owned, false)
	}
	page := new([pageSize]T)
	if a.pages[n] != nil {
		*page = *a.pages[n]
	}
	a.pages[n] = page
	a.owned[n] = true
}

// NonZero yields each value that is not the zero T, with its index, in order.
func (a *Array[T]) NonZero() iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		var zero T
		for n, page := range a.pages {
			if page == nil {
				continue
			}
			for i := range page {
				if page[i] != zero && !yield(n*pageSize+i, page[i]) {
					return
				}
			}
		}
	}
}
