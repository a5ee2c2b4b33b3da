package alike

import (
	"cmp"
	"hash/fnv"
	"slices"
)

// A fingerprint stands for a statement's shape, or for that shape in its place.
// Neither changes when statements are added or moved around.
type fingerprint struct {
	hash   uint64
	weight int // how many words the statement has
}

// fingerprints are sorted by their hashes, and no two have the same.
type fingerprints []fingerprint

// mostWeight keeps one long statement, such as a table of moves, from counting as a whole program.
const mostWeight = 30

func (s shape) prints() [2]fingerprint {
	weight := min(s.words, mostWeight)
	return [2]fingerprint{{hashOf(s.text), weight}, {hashOf(s.under + "\n" + s.text), weight}}
}

func hashOf(text string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash never fails to write
	return hash.Sum64()
}

// printsOf counts a statement that is repeated once, since those who write one way write so every time.
func printsOf(shapes []shape) (all fingerprints) {
	for _, s := range shapes {
		both := s.prints()
		all = append(all, both[:]...)
	}
	slices.SortFunc(all, func(a, b fingerprint) int { return cmp.Compare(a.hash, b.hash) })
	return slices.Compact(all)
}

func (f fingerprints) has(one fingerprint) bool {
	_, found := slices.BinarySearchFunc(f, one, func(a, b fingerprint) int { return cmp.Compare(a.hash, b.hash) })
	return found
}

// words is the size of the code that the fingerprints stand for. Each statement has two.
func (f fingerprints) words() (sum int) {
	for _, one := range f {
		sum += one.weight
	}
	return sum / 2
}

// shared returns how many words two programs have in common, and what percentage of the smaller one that is.
func shared(a, b fingerprints) (words, percent int) {
	smaller := min(a.words(), b.words())
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].hash < b[0].hash:
			a = a[1:]
		case a[0].hash > b[0].hash:
			b = b[1:]
		default:
			words += a[0].weight
			a, b = a[1:], b[1:]
		}
	}
	words /= 2
	return words, 100 * words / max(1, smaller)
}
