// Package wild makes real games of what a student has written in the course Creatures.
//
// A game runs no code. A thing is its numbers, a robot is a table of its steps,
// and rabbits and spiders do what they have been told to do, round by round.
// All of that fits in a link.
package wild

import (
	"errors"
	"strconv"
	"unicode/utf8"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

// rulesVersion is that of the course. Links depend on it, and on the maps.
const rulesVersion = 1

const (
	warren = "13 11/#############/#@    #  C  #/#  C  #   R #/# R     C   #/#   C  ## ###/## ##    C  #/" +
		"#    # R   C#/# C  ##  ####/###      ~ S#/#*   C # #A #/#############"
	lair = "13 11/#############/#@  #   R   #/#   # C   C #/#       ##  #/## ###  #S  #/#    #     R#/" +
		"# R  ## ## ##/#C    S #   #/###  #  # S #/#*   #C   A #/#############"
	store = "13 11/#############/#@  T  #  C #/#   #  T  R #/# T #  #    #/#   #  ###T##/## ##   T   #/" +
		"#    ## # S #/# T     #T###/#  ###T##   #/#*        A #/#############"
)

// The keys of a piece's facts, as its links have them.
const (
	fileKey    = "file"
	nameKey    = "name"
	symbolKey  = "symbol"
	aboutKey   = "about"
	pictureKey = "picture"
	hpKey      = "hp"
	defenceKey = "defence"
	stepsKey   = "steps"
	codeKey    = "code"
)

// CanBeLetLoose reports whether an exercise's file makes a [Piece].
func CanBeLetLoose(e exercises.Exercise) bool {
	switch e.File {
	case creatures.RabbitFile, creatures.SpiderFile, creatures.RobotFile, creatures.ThingFile:
		return true
	default:
		return false
	}
}

// Piece is what has been let loose.
type Piece struct {
	// Title names it for a caption: "spiders".
	Title string
	// Mind is nil unless the piece decides round by round.
	Mind *Mind

	facts engine.Fields // all that it is made of
	game  engine.Game
	setup engine.Fields
}

// Read makes the piece of a student's file. code is the text of that file.
func Read(p *exercises.Program, file *exercises.File, code string) (*Piece, error) {
	facts := engine.Fields{fileKey: file.Name}
	switch file {
	case creatures.RobotFile:
		robot, err := creatures.ReadRobot(p)
		if err != nil {
			return nil, err
		}
		return OfRobot(robot)
	case creatures.ThingFile:
		thing, picture, err := creatures.ReadThing(p)
		if err != nil {
			return nil, err
		}
		facts[nameKey] = thing.Kind
		facts[hpKey] = strconv.Itoa(thing.MaxHP)
		facts[defenceKey] = strconv.Itoa(thing.Defence)
		facts[pictureKey] = creatures.OwnThing(thing, picture).Picture
	default:
		facts[codeKey] = digest(code)
		if _, err := (creatures.Program{Program: p}).Answer(nil); err != nil { // this only loads the code
			return nil, err
		}
	}
	return newPiece(facts)
}

// OfRobot makes the piece of a robot that has been read. It takes far less memory than that.
func OfRobot(robot robots.RobotType) (*Piece, error) {
	return newPiece(engine.Fields{
		fileKey: creatures.RobotFile.Name, nameKey: robot.Name, symbolKey: string(robot.Symbol), aboutKey: robot.About,
		pictureKey: creatures.OwnRobot(robot).Picture, stepsKey: string(tableOf(robot.Chaser)),
	})
}

func digest(code string) string { return exercises.Seed(code, codeKey) }

// DecidesBy reports whether the piece's mind is that of some code.
func (p *Piece) DecidesBy(code string) bool { return p.facts[codeKey] == digest(code) }

var errNoPiece = errors.New("it does not say what was let loose")

func newPiece(facts engine.Fields) (*Piece, error) {
	p := &Piece{facts: facts}
	switch facts[fileKey] {
	case creatures.RabbitFile.Name:
		p.setMind(creatures.RabbitClass, *rogue.Rabbit, warren)
	case creatures.SpiderFile.Name:
		p.setMind(creatures.SpiderClass, *rogue.Spider, lair)
	case creatures.RobotFile.Name:
		return p, p.setRobot()
	case creatures.ThingFile.Name:
		return p, p.setThing()
	default:
		return nil, errNoPiece
	}
	return p, nil
}

func (p *Piece) setMind(class string, kind rogue.Kind, board string) {
	p.Title = kind.Name + "s"
	p.Mind = newMind(class)
	kind.Behaviour = p.Mind
	p.game = rogue.Game{}.With(&kind)
	p.setup = engine.BoardSetup(board)
}

func (p *Piece) setRobot() error {
	steps := table(p.facts[stepsKey])
	if !steps.isWhole() {
		return errors.New("the robot's steps are not all there")
	}
	symbol, _ := utf8.DecodeRuneInString(p.facts[symbolKey])
	robot := creatures.OwnRobot(robots.RobotType{
		Name: p.facts[nameKey], Symbol: symbol, About: p.facts[aboutKey], Picture: p.facts[pictureKey], Chaser: steps,
	})
	p.Title = robot.Label
	p.game = robots.Game{}.With(robot)
	p.setup = creatures.RobotSetup(robot)
	return nil
}

func (p *Piece) setThing() error {
	hp, hpErr := strconv.ParseUint(p.facts[hpKey], 10, 8)
	defence, defenceErr := strconv.ParseUint(p.facts[defenceKey], 10, 8)
	if hpErr != nil || defenceErr != nil {
		return errors.New("the thing's HP or defence is not a small whole number")
	}
	whole := creatures.Thing{Kind: p.facts[nameKey], MaxHP: int(hp), Defence: int(defence)}
	kind := creatures.OwnThing(whole, p.facts[pictureKey])
	p.Title = kind.Label
	p.game = rogue.Game{}.With(kind)
	p.setup = engine.BoardSetup(store)
	return nil
}

// Record returns an unplayed game with the piece in it.
func (p *Piece) Record(seed string) engine.Record {
	return engine.NewRecordOfVersion(p.game, rulesVersion, p.setup, seed)
}
