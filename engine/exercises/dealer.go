package exercises

import (
	"errors"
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

// Some returns so many cases, with one of each kind in turn.
func (d Dealer[T]) Some(count int, seed string, pace engine.Pace) ([]*T, error) {
	const numbers = 1_000_000
	dice := engine.NewDice(seed)
	var cases []*T
	for len(cases) < count {
		if err := pace(len(cases), count); err != nil {
			return nil, err
		}
		if found := d.Deal(dice.Roll(numbers)*d.Kinds + len(cases)%d.Kinds); found != nil {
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
