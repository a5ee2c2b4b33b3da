package exercises

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strconv"

	"robotworld/engine"
)

// ErrNoSuchCase is for a [Case] that a link has made up.
var ErrNoSuchCase = errors.New("this step has no such case")

// Dealer finds a lesson's cases by trying random numbers. A case's number is its [Case], and gives no other away.
type Dealer[T any] struct {
	// Deal returns the case of a number, or nil if that does not suit the lesson.
	Deal func(number int) *T
	// Kinds is how many sorts of case there are. A number's remainder by it is its sort.
	Kinds int
}

// NumberedCase returns the [Case] that [Dealer.Open] reads.
func NumberedCase(number int) Case { return Case(strconv.Itoa(number)) }

// CaseNumber returns one of a seed's random numbers. They are too many to try
// them all, and each is a digest, so it tells nothing of the seed or of the next.
func CaseNumber(seed string, index int) int {
	const numbers = min(1<<46, math.MaxInt>>6) // which leaves room for the kinds
	digest := sha256.Sum256(fmt.Append(nil, index, " ", seed))
	return int(binary.BigEndian.Uint64(digest[:]) % numbers)
}

// CaseDice returns the dice of one case, whose rolls tell nothing of another's.
func CaseDice(seed string, index int) *engine.Dice {
	dice := engine.NewDice(strconv.Itoa(CaseNumber(seed, index)))
	return &dice
}

// Some returns so many cases, with one of each kind in turn.
func (d Dealer[T]) Some(count int, seed string, pace engine.Pace) ([]*T, error) {
	var cases []*T
	for try := 0; len(cases) < count; try++ {
		if err := pace(len(cases), count); err != nil {
			return nil, err
		}
		if found := d.Deal(CaseNumber(seed, try)*d.Kinds + len(cases)%d.Kinds); found != nil {
			cases = append(cases, found)
		}
	}
	return cases, nil
}

// Open returns one case again. The example is of the second kind.
func (d Dealer[T]) Open(c Case, pace engine.Pace) (*T, error) {
	if c == Example {
		cases, err := d.Some(2, "example", pace)
		if err != nil {
			return nil, err
		}
		return cases[1], nil
	}
	if number, err := strconv.Atoi(string(c)); err == nil && number >= 0 {
		if found := d.Deal(number); found != nil {
			return found, nil
		}
	}
	return nil, ErrNoSuchCase
}
