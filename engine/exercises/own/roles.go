package own

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/exercises/players"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
	"robotworld/engine/run"
)

// Role is something that a student can be asked to write.
type Role struct {
	Name     string // the value of [WriteKey]
	Label    string // such as "a rabbit"
	Game     engine.Game
	Piece    string // the name of its kind in that game
	Goals    []Goal // the first is the usual one
	Settings []Setting
	Sketch   string // a board to begin drawing from
	// Advised are the keys that a new exercise should begin with.
	Advised engine.Fields

	noun   string
	text   string // tells the student how the code is asked
	model  *exercises.File
	budget exercises.Budget
	rules  rules
}

// Setting is a key that says how boards are dealt.
type Setting struct{ Key, Usual string }

// Goal is what counts on one board.
type Goal struct {
	Name  string // the value of [GoalKey]
	Label string
	// NumberLabel names the value of [NumberKey]. It is "" for a goal that has none.
	NumberLabel        string
	Least, Most, Usual int

	demand func(number int) string
	aim    aim
}

// HasNumber reports whether the goal takes [NumberKey].
func (g Goal) HasNumber() bool { return g.NumberLabel != "" }

// rules is how a role's boards are made and played.
type rules interface {
	// read returns the symbols of a drawn board, and start the game on such symbols.
	read(text string) (grid.Grid[rune], error)
	start(symbols grid.Grid[rune]) engine.Record
	deal(settings engine.Fields, seed string) (engine.Record, error)
	driver(p *exercises.Program) driver
}

// aim is the working part of a goal. Each method is given the goal's number.
type aim interface {
	// turns searches for a way to meet the goal without luck. It returns how many turns a program gets, or 0 for none.
	turns(state engine.State, number int, s *search) int
	isMet(g *game, number int) bool
}

// Roles lists what can be written.
func Roles() []Role { return []Role{playerRole(), runnerRole(), rabbitRole(), spiderRole()} }

// RoleOf returns the role that keys name.
func RoleOf(keys engine.Fields) (Role, error) {
	return choose(keys, WriteKey, Roles(), func(r Role) string { return r.Name })
}

// GoalOf returns the goal that keys name.
func (r Role) GoalOf(keys engine.Fields) (Goal, error) {
	return choose(keys, GoalKey, r.Goals, func(g Goal) string { return g.Name })
}

// choose returns the first of some values if the key is missing, and also along with an error.
func choose[T any](keys engine.Fields, key string, values []T, nameOf func(T) string) (T, error) {
	wanted := cmp.Or(strings.ToLower(strings.TrimSpace(keys[key])), nameOf(values[0]))
	var names []string
	for _, value := range values {
		if nameOf(value) == wanted {
			return value, nil
		}
		names = append(names, nameOf(value))
	}
	return values[0], fmt.Errorf("%s must be %s, not %s", key, engine.List(names, "or"), engine.Quote(wanted))
}

// File returns the student's file. Its name is that of no course's, so their code stays apart.
func (r Role) File(keys engine.Fields) *exercises.File {
	file := *r.model
	file.Name = r.Name + "_" + cmp.Or(keys[FileKey], ID) + ".py"
	file.Start = cmp.Or(strings.ReplaceAll(keys[StartKey], "\r\n", "\n"), file.Start)
	return &file
}

// Read returns the symbols of a drawn board, or says why the role cannot have it.
func (r Role) Read(text string) (grid.Grid[rune], error) {
	symbols, err := r.rules.read(text)
	if err != nil {
		return symbols, err
	}
	return symbols, checkSize(symbols.Width(), symbols.Height())
}

// unsureError refuses a board that could be read only by guessing, since a grade hangs on it.
func unsureError(notices []string) error {
	return errors.New("it is not clear as it is written. " + strings.TrimSuffix(notices[0], "."))
}

func checkSize(width, height int) error {
	if width > longestSide || height > longestSide {
		return fmt.Errorf("a board for code is at most %[1]dx%[1]d", longestSide)
	}
	return grid.CheckSize(width, height)
}

func counting(format, noun string) func(int) string {
	return func(n int) string { return fmt.Sprintf(format, engine.Count(n, noun)) }
}

// overShortest words a goal whose number is added to the fewest turns.
func overShortest(verb, noun string) func(int) string {
	return func(n int) string {
		if n == 0 {
			return fmt.Sprintf("%s in the fewest %ss", verb, noun)
		}
		return fmt.Sprintf("%s in at most %s more than the fewest", verb, engine.Count(n, noun))
	}
}

const playerText = "For each game the check makes one `Player`, and on each turn it calls `move(view)`. " +
	"Return a pair `(dx, dy)`, each -1, 0 or 1. `view.moves` has an outlook for each of the nine moves, with " +
	"`move`, `legal`, `fatal`, `teleports`, `wins`, `wrecks` and `robots`."

func playerRole() Role {
	classic := robots.Classic()
	return Role{
		Name: "player", Label: "a RobotWars player", noun: "player", Game: robots.Game{}, Piece: "player",
		Goals: []Goal{
			{Name: "win", Label: "Win", aim: winning{}, demand: func(int) string { return "win" }},
			{
				Name: "par", Label: "Win within par", NumberLabel: "Plus moves", Most: 20,
				aim: winning{withinPar: true}, demand: overShortest("win", "move"),
			},
			{
				Name: "survive", Label: "Survive", NumberLabel: "Turns", Least: 1, Most: 50, Usual: 5,
				aim: surviving{}, demand: counting("survive %s, or win", "turn"),
			},
		},
		Settings: []Setting{
			{robots.SizeKey, fmt.Sprintf("%dx%d", classic.Width, classic.Height)},
			{robots.RobotsKey, strconv.Itoa(classic.Robots)}, {robots.DiagonalKey, "0"}, {robots.FastKey, "0"},
			{robots.ScrapKey, strconv.Itoa(classic.Scrap)}, {robots.WallsKey, "0"},
			{robots.PortalsKey, classic.Portals},
		},
		Sketch: "......../.@....../......../....*.../......../.......R",
		text: exercises.Paragraphs(playerText,
			"Luck is not graded: a move that sends anyone through a portal ends the game."),
		model: players.PlayerFile, budget: players.ClassicSteps()[0].Budget, rules: playing{robots.Game{}},
	}
}

func runnerRole() Role {
	return Role{
		Name: "runner", Label: "a Run player", noun: "player", Game: run.Game{}, Piece: "player",
		Goals: []Goal{{
			Name: "clear", Label: "Clear waves", NumberLabel: "Waves", Least: 1, Most: 8, Usual: 2,
			aim: clearing{}, demand: counting("clear %s", "wave"),
		}},
		Settings: []Setting{{run.WaveKey, "1"}, {run.UpgradesKey, ""}},
		Advised:  engine.Fields{NeedKey: "9"}, // since no program can foresee the next wave
		Sketch:   "R......./......../...@..../....*.../......../.......R",
		text: exercises.Paragraphs(playerText,
			"`move` can also return `\"wait\"`, `\"teleport\"` or the `move` of one of `view.tools`. After a wave, "+
				"`upgrade(offers)` returns one of a list of names. "+
				"Luck is not graded: a teleport while `view.teleports` is 0 ends the run."),
		model: players.RunnerFile, budget: players.ClassicSteps()[0].Budget, rules: playing{run.Game{}},
	}
}

func creatureText(class string) string {
	return "For each board the check makes one `" + class + "`, and in every round it calls `decide(view)`. " +
		"Return a step `(dx, dy)`, never a diagonal one. `(0, -1)` is up, and `(0, 0)` stays."
}

func rabbitRole() Role {
	m := minding{
		kind: rogue.Rabbit, class: creatures.RabbitClass, other: rogue.Carrot,
		settings: []Setting{{robots.SizeKey, "14x9"}, {carrotsKey, "6"}, {robots.WallsKey, "10"}},
	}
	return Role{
		Name: "rabbit", Label: "a rabbit", noun: "rabbit", Game: rogue.Game{}, Piece: rogue.Rabbit.Name,
		Goals: []Goal{
			{
				Name: "eat", Label: "Eat carrots", NumberLabel: "Carrots to eat", Least: 1, Most: 20, Usual: 3,
				aim: eating{}, demand: counting("eat %s to the end", "carrot"),
			},
			{
				Name: "survive", Label: "Survive", NumberLabel: "Rounds", Least: rogue.Rabbit.HP + 1, Most: 100,
				Usual: 25, aim: living{}, demand: counting("be alive after %s", "round"),
			},
		},
		Settings: m.settings,
		Sketch:   "9 5/@/    #  C/ R  #/    #  C/  C",
		text: exercises.Paragraphs(creatureText(m.class), "A rabbit has 10 hit points (HP), loses 1 in every round, "+
			"and starves under 0. On a carrot it eats what it lacks, until the carrot's 5 HP are gone."),
		model: creatures.RabbitFile, budget: creatures.RabbitSteps()[0].Budget, rules: m,
	}
}

func spiderRole() Role {
	m := minding{
		kind: rogue.Spider, class: creatures.SpiderClass, other: rogue.Player,
		settings: []Setting{{robots.SizeKey, "11x7"}, {robots.WallsKey, "20"}},
	}
	return Role{
		Name: "spider", Label: "a spider", noun: "spider", Game: rogue.Game{}, Piece: rogue.Spider.Name,
		Goals: []Goal{
			{
				Name: "catch", Label: "Catch the player in time", NumberLabel: "Rounds", Least: 1, Most: 100, Usual: 15,
				aim: catching{}, demand: counting("bite the player within %s", "round"),
			},
			{
				Name: "par", Label: "Catch him by a shortest way", NumberLabel: "Plus rounds", Most: 20,
				aim: catching{withinPar: true}, demand: overShortest("bite the player", "round"),
			},
		},
		Settings: m.settings,
		Sketch:   "9 5/ /    #/ S  #  @/    #/ ",
		text:     exercises.Paragraphs(creatureText(m.class), "The player stands still. A step at him is a bite."),
		model:    creatures.SpiderFile, budget: creatures.RabbitSteps()[0].Budget, rules: m,
	}
}
