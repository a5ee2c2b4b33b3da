package alike

import (
	"cmp"
	"slices"
)

// These limits keep the work for one program the same in a class of any size.
const (
	mostNeighbours = 8 // on either side, among the programs that have a fingerprint
	mostCandidates = 12
)

// index finds the few programs that are worth comparing with one.
type index struct {
	programs []fingerprints
	holders  map[uint64][]int // the programs that have each fingerprint, in order
	votes    []float64        // for each program; all 0 between calls
}

func newIndex(size int) *index {
	return &index{holders: map[uint64][]int{}, votes: make([]float64, size)}
}

func (x *index) add(program fingerprints) {
	for _, one := range program {
		x.holders[one.hash] = append(x.holders[one.hash], len(x.programs))
	}
	x.programs = append(x.programs, program)
}

// candidates returns the programs that share the most with one. What few programs have counts most.
func (x *index) candidates(program int) (found []int) {
	for _, one := range x.programs[program] {
		holders := x.holders[one.hash]
		at, _ := slices.BinarySearch(holders, program)
		for _, other := range holders[max(0, at-mostNeighbours):min(len(holders), at+mostNeighbours+1)] {
			if other == program {
				continue
			}
			if x.votes[other] == 0 {
				found = append(found, other)
			}
			x.votes[other] += float64(1+one.weight) / float64(len(holders))
		}
	}
	slices.SortFunc(found, func(a, b int) int { return cmp.Or(cmp.Compare(x.votes[b], x.votes[a]), a-b) })
	for _, other := range found {
		x.votes[other] = 0
	}
	return found[:min(len(found), mostCandidates)]
}
