// Package stable sorts lists, and keeps equal elements in the order that they had.
//
// It does what [slices.SortStableFunc] does, but that is compiled anew for each type of element, and each
// copy adds to the download. Here all types share one.
package stable

import "sort"

// Sort puts a list in order. The function compare returns a negative number if a comes before b.
func Sort[T any](list []T, compare func(a, b T) int) { sort.Stable(sortable[T]{list, compare}) }

type sortable[T any] struct {
	list    []T
	compare func(a, b T) int
}

func (s sortable[T]) Len() int           { return len(s.list) }
func (s sortable[T]) Less(i, j int) bool { return s.compare(s.list[i], s.list[j]) < 0 }
func (s sortable[T]) Swap(i, j int)      { s.list[i], s.list[j] = s.list[j], s.list[i] }
