// Package stable sorts lists, and keeps equal elements in the order that they had.
//
// It does what [slices.SortStableFunc] does, but that is compiled anew for each type of element, and each
// copy adds to the download. Here all types share one.
package stable

import "sort"

// Sort puts a list in order. The function compare returns a negative number if a comes before b.
func Sort[T any](list []T, compare func(a, b T) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}
