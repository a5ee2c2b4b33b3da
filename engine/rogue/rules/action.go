package rules

import (
	"errors"
	"fmt"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

var (
	// ErrEdge refuses a square that is off the level.
	ErrEdge        = errors.New("the map ends there")
	errDiagonal    = errors.New("you can only step up, down, left or right")
	errForeignMove = errors.New("that is not a move of this game")
)

// Action is what an actor does with its turn, such as a [Walk] or a [Handle]. A
// creature may choose any action. The player needs a [Move] that reads its token.
type Action interface {
	engine.Action
	// Perform does it. An error refuses it, in words for the player, and must come
	// before any change.
	Perform(t *Turn) error
}

// Move is one sort of action that the player can do, and how a link spells it.
type Move struct {
	Name    string // one word in lower case
	Letters string // every token starts with one of these ASCII characters
	// Read reads the first action of moves, which starts with one of the Letters.
	Read func(moves string) (a Action, rest string, err error)
}

// ReadMove reads the first action of a link's moves, as one of the known sorts.
func ReadMove(known []Move, moves string) (a Action, rest string, err error) {
	if moves == "" {
		return nil, "", errors.New("there is no move to read")
	}
	for _, move := range known {
		if strings.IndexByte(move.Letters, moves[0]) >= 0 {
			return move.Read(moves)
		}
	}
	return nil, "", notAMove(moves)
}

func notAMove(moves string) error {
	return fmt.Errorf("%s does not start with a move of this game", engine.Quote(moves))
}

func cutShort(moves string) error {
	return fmt.Errorf("%s is only the start of a move; the link may be cut short", engine.Quote(moves))
}

const (
	alphabet     = 26
	longestToken = 6 // letters; five of them number more things than any map holds
)

// placeToken writes a place in base 26. Only the last letter is lower case, which shows where it ends.
func placeToken(place int) string {
	token := string(rune('a' + place%alphabet))
	for rest := place / alphabet; rest > 0; rest /= alphabet {
		token = string(rune('A'+rest%alphabet)) + token
	}
	return token
}

// readPlace reads the place that follows the first letter of moves.
func readPlace(moves string) (place int, rest string, err error) {
	for i := 1; i < longestToken; i++ {
		if i == len(moves) {
			return 0, "", cutShort(moves)
		}
		letter := moves[i]
		if 'a' <= letter && letter <= 'z' {
			return place*alphabet + int(letter-'a'), moves[i+1:], nil
		}
		place = place*alphabet + int(letter) - 'A'
		// A leading A would be a leading zero: a second spelling of one move.
		if letter < 'A' || letter > 'Z' || place == 0 {
			break
		}
	}
	return 0, "", notAMove(moves)
}

// Walk is a step up, down, left or right. At an actor or a snare it is an attack,
// at a [Terrain] it is what that says, and Walk(grid.Stay) waits.
type Walk grid.Direction

// Wait lets a turn go by.
const Wait = Walk(grid.Stay)

// Walking is the [Move] of a [Walk].
var Walking = Move{Name: "walk", Letters: "123456789", Read: func(moves string) (Action, string, error) {
	direction, _ := grid.DirectionOf(moves[0]) // each of the letters is one
	return Walk(direction), moves[1:], nil
}}

// Token implements [engine.Action]: the direction's number-pad digit.
func (w Walk) Token() string { return grid.Direction(w).Digit() }

// Perform implements [Action].
func (w Walk) Perform(t *Turn) error {
	if w == Wait {
		if t.id == playerID {
			t.Report(Remark{Clause: "you wait", Rule: "Waiting spends a turn, and every creature still acts."})
		}
		return nil
	}
	if !isStraight(grid.Direction(w)) {
		return errDiagonal
	}
	to := t.at.Step(grid.Direction(w))
	actor, things := t.Level().ActorAt(to), t.Level().ThingsAt(to)
	snare, snarePlace := things.first(func(item Item) bool { return item.kind.Snare })
	switch {
	case actor != nil && actor.kind.Tame && t.id == playerID:
		friend, _ := t.Other(to, "you changed places with it")
		return t.Swap(friend)
	case actor != nil:
		t.Attack(to)
	case things.Terrain() != nil:
		return t.enter(things.Terrain(), to)
	case snarePlace >= 0 && t.id == playerID:
		t.StrikeItem(to, snare, BlowOf(t.Self()))
	default:
		return t.MoveTo(to)
	}
	return nil
}

func isStraight(d grid.Direction) bool {
	return d == grid.Up || d == grid.Down || d == grid.Left || d == grid.Right
}

// Aim is the [Action] of using a tool in a direction.
type Aim struct {
	Place  int // from 0, along the pack
	Toward grid.Direction
}

// Aiming is the [Move] of an [Aim].
var Aiming = Move{Name: "aim", Letters: "t", Read: readAim}

// Token implements [engine.Action]: a t, the place as in a [Handle], and the direction's digit.
func (a Aim) Token() string { return Aiming.Letters + placeToken(a.Place) + a.Toward.Digit() }

func readAim(moves string) (Action, string, error) {
	place, rest, err := readPlace(moves)
	if err != nil {
		return nil, "", err
	}
	if rest == "" {
		return nil, "", cutShort(moves)
	}
	toward, isDirection := grid.DirectionOf(rest[0])
	if !isDirection {
		return nil, "", notAMove(moves)
	}
	return Aim{place, toward}, rest[1:], nil
}

// Perform implements [Action].
func (a Aim) Perform(t *Turn) error {
	self := t.Self()
	target, err := a.target(t.Level(), self)
	if err != nil {
		return err
	}
	item := self.pack.At(a.Place)
	clause := fmt.Sprint(self.kind.Does(1, item.kind.Tool.Verb()), " ", item.kind.The())
	t.Report(Remark{Clause: clause, Rule: item.kind.About}, t.at)
	item.kind.Tool.Apply(t, a.Place, target)
	switch {
	case !item.kind.WearsOut:
	case item.hp > 1:
		t.change(func(c *Creature) { c.pack = c.pack.replacing(a.Place, item.withHP(item.hp-1)) })
	default:
		t.TakeFromPack(a.Place)
		t.Report(Remark{Clause: "that was the last use", Rule: "A tool is gone after its last use."}, t.at)
	}
	return nil
}

func (a Aim) target(l *Level, actor Placed) (grid.Point, error) {
	if a.Place < 0 || a.Place >= actor.pack.Len() {
		return grid.Point{}, fmt.Errorf("there is no thing number %d to aim", a.Place+1)
	}
	switch kind := actor.pack.At(a.Place).kind; {
	case kind.Tool == nil:
		return grid.Point{}, errors.New(kind.The() + " cannot be aimed")
	case !isStraight(a.Toward):
		return grid.Point{}, errors.New("you can only aim up, down, left or right")
	default:
		return kind.Tool.Target(l, actor.At, a.Toward)
	}
}

// TargetOf returns the square that the player's aim would act on, or why it
// would be refused. A straight line from him hides nothing.
func (v View) TargetOf(a Aim) (grid.Point, error) { return a.target(&v.w.level, v.Player()) }
