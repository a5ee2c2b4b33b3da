// Package alike finds the programs of a class that are alike, once names, comments, layout, dead lines, the order of
// functions and the code that was given are set aside. It reads them as text, and runs nothing.
package alike

import (
	"cmp"
	"slices"

	"robotworld/engine"
)

// Two programs are alike if they share so many words, and that is so much of the smaller one.
// A word is a name, a number, a string or a sign. docs/figures.md says how the numbers were chosen.
const (
	leastWords   = 150
	leastPercent = 55
)

// samePercent makes two programs much the same. They are then one voice in what is common.
const samePercent = 85

// largestRing is the most students of a class who are taken to have copied one program.
// What more of them have was given to them, as in a lecture.
func largestRing(students int) int { return max(10, students/4) }

// mostVoices is the most programs that may have a statement, and differ otherwise, before it is just the obvious way.
func mostVoices(students int) int { return max(4, min(students/4, 10+students/20)) }

// Match is another program that one is like.
type Match struct {
	Other   int
	Percent int // of the smaller program, less what is set aside
}

// Class is the programs of a class for one exercise, compared.
type Class struct {
	// Matches has for each program the closest of those that it is like, the closest first.
	Matches [][]Match
	// Crowd counts the long programs that hold little but what too many have for a ring of copiers.
	Crowd int

	given  map[string]bool // by [shape.text]
	common map[uint64]bool // by hash
}

// Compare compares programs, each by another author. given is code that everybody was given.
func Compare(sources []string, given string, pace engine.Pace) (*Class, error) {
	c := &Class{given: map[string]bool{}, common: map[uint64]bool{}}
	for _, s := range shapesOf(given) {
		c.given[s.text] = true
	}
	programs := make([]fingerprints, len(sources))
	sizes := make([]int, len(sources))
	for i, source := range sources {
		if err := pace(i, len(sources)); err != nil {
			return nil, err
		}
		programs[i] = printsOf(c.ownShapes(source))
		sizes[i] = programs[i].words()
	}
	eachAlone := groups(make([][]Match, len(programs)))
	if err := c.setCommonAside(programs, eachAlone, largestRing(len(programs)), pace); err != nil {
		return nil, err
	}
	c.countCrowd(programs, sizes)
	same, err := match(programs, samePercent, pace)
	if err != nil {
		return nil, err
	}
	// A ring has one voice, or it would make its own code common and so hide itself.
	if err := c.setCommonAside(programs, groups(same), mostVoices(len(programs)), pace); err != nil {
		return nil, err
	}
	c.Matches, err = match(programs, leastPercent, pace)
	return c, err
}

func (c *Class) ownShapes(source string) []shape {
	return slices.DeleteFunc(shapesOf(source), func(s shape) bool { return c.given[s.text] })
}

func (c *Class) isCommon(one fingerprint) bool { return c.common[one.hash] }

// setCommonAside takes out of the programs what more than so many groups of them have.
func (c *Class) setCommonAside(programs []fingerprints, groups [][]int, most int, pace engine.Pace) error {
	voices := map[uint64]int{}
	lastGroup := map[uint64]int{} // that has had its say on a hash, from 1
	for i, group := range groups {
		for _, program := range group {
			if err := pace(i, len(groups)); err != nil {
				return err
			}
			for _, one := range programs[program] {
				if lastGroup[one.hash] <= i {
					lastGroup[one.hash] = i + 1
					voices[one.hash]++
				}
			}
		}
	}
	for hash, count := range voices {
		if count > most {
			c.common[hash] = true
		}
	}
	for i := range programs {
		programs[i] = slices.DeleteFunc(programs[i], c.isCommon)
	}
	return nil
}

// countCrowd is given the sizes that the programs had with what is common.
func (c *Class) countCrowd(programs []fingerprints, sizes []int) {
	for i, size := range sizes {
		if common := size - programs[i].words(); size >= leastWords && 100*common >= samePercent*size {
			c.Crowd++
		}
	}
	if c.Crowd <= largestRing(len(programs)) {
		c.Crowd = 0
	}
}

// match lists for each program those with which it shares at least some percent.
func match(programs []fingerprints, least int, pace engine.Pace) ([][]Match, error) {
	x := newIndex(len(programs))
	for i, program := range programs {
		if err := pace(i, len(programs)); err != nil {
			return nil, err
		}
		x.add(program)
	}
	matches := make([][]Match, len(programs))
	for i, program := range programs {
		if err := pace(i, len(programs)); err != nil {
			return nil, err
		}
		for _, other := range x.candidates(i) {
			if words, percent := shared(program, programs[other]); words >= leastWords && percent >= least {
				matches[i] = append(matches[i], Match{other, percent})
				matches[other] = append(matches[other], Match{i, percent})
			}
		}
	}
	for i := range matches {
		slices.SortFunc(matches[i], func(a, b Match) int { return cmp.Or(b.Percent-a.Percent, a.Other-b.Other) })
		matches[i] = slices.Compact(matches[i])
	}
	return matches, nil
}

// groups gathers the programs that matches lead to from each other. One with no match is a group of its own.
func groups(matches [][]Match) (all [][]int) {
	seen := make([]bool, len(matches))
	for first := range matches {
		if seen[first] {
			continue
		}
		seen[first] = true
		group := []int{first}
		for i := 0; i < len(group); i++ {
			for _, m := range matches[group[i]] {
				if !seen[m.Other] {
					seen[m.Other] = true
					group = append(group, m.Other)
				}
			}
		}
		all = append(all, group)
	}
	return all
}

// Lines returns the numbers of the lines of source whose statements other has too, less what is set aside.
func (c *Class) Lines(source, other string) map[int]bool {
	theirs := slices.DeleteFunc(printsOf(c.ownShapes(other)), c.isCommon)
	lines := map[int]bool{}
	for _, s := range c.ownShapes(source) {
		if both := s.prints(); slices.ContainsFunc(both[:], theirs.has) {
			for line := s.line; line <= s.lastLine; line++ {
				lines[line] = true
			}
		}
	}
	return lines
}
