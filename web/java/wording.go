package java

import (
	"regexp"
	"slices"
	"strings"

	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
)

// This file says the courses' texts, which are written for Python, in Java. A test finds any Python that is left.

// glossary has the Java for pieces of code, which texts and messages put between backquotes.
var glossary = map[string]string{
	"True": "true", "False": "false", "__init__": "Game(...)", "max_hp()": "maxHp()",
	"Rabbit": "MyRabbit", "Thing": "MyThing", "Player": "MyPlayer", "global": "static",
	"rows[y][x]": "rows.get(y).charAt(x)", "collections.deque": "ArrayDeque", "print": "System.out.println",
	"print(view)":                 "System.out.println(view)",
	"print(view.moves[0])":        "System.out.println(view.moves.get(0))",
	"for outlook in view.moves:":  "for (Outlook outlook : view.moves)",
	"abs(x1 - x2) + abs(y1 - y2)": "Math.abs(x1 - x2) + Math.abs(y1 - y2)",
	"min(hp - n + 5, 10)":         "Math.min(hp - n + 5, 10)",
	"sign(player_x - x)":          "sign(playerX - x)",
	"wins_in(rows, n)":            "winsIn(rows, n)",
	"is_shelter(rows)":            "isShelter(rows)",
	"self.state":                  "state",
	"ends.count(square)":          "Collections.frequency(ends, square)",
	`"teleport"`:                  "Move.TELEPORT",
	`"wait"`:                      "Move.WAIT",
	`"R"`:                         "'R'",
	`return (dx, dy), "…"`:        `return new Step(dx, dy, "…");`,
	`for symbol in "@RRR***":`:    `for (char symbol : "@RRR***".toCharArray())`,
	"self.turn = (self.turn + 1) % len(self.players)":       "turn = (turn + 1) % players.size();",
	`<rect x="3" y="3" width="4" height="1" fill="white"/>`: "<rect x='3' y='3' width='4' height='1' fill='white'/>",
	creatures.SimplestPicture:                               strings.ReplaceAll(creatures.SimplestPicture, `"`, "'"),
}

var codeSpan = regexp.MustCompile("`[^`]*`")

// Translate puts the code in a text into Java.
func Translate(text string) string {
	return codeSpan.ReplaceAllStringFunc(text, func(span string) string {
		if java, isKnown := glossary[strings.Trim(span, "`")]; isKnown {
			return "`" + java + "`"
		}
		return span
	})
}

// rewording has what no glossary can say: paragraphs and hints of a step in other words, by their numbers from 1.
type rewording struct{ paragraphs, hints map[int]string }

var rewordings = map[string]rewording{
	"robotwars-1": {hints: map[int]string{
		1: "Begin with the constructor and `rows`, and run the check. When the board comes back right, write `move`.",
		2: "A `String` cannot be changed, but an array can. Keep the board in a field, `char[][] board`, and make " +
			"each of its rows with `toCharArray()`.",
		3: "The square `(x, y)` is `board[y][x]`: the row comes first. Find the `@` with two loops, and keep its `x` " +
			"and `y`. `new String(row)` turns a row back into a string.",
		4: "In `move`, work out the new square first, and return `false` if it is not allowed. Do that before you " +
			"look into the array.",
	}},
	"robotwars-2": {
		paragraphs: map[int]string{2: "Do not use `Random`. Your game was given a function, `choose`. Make a list of " +
			"all the empty squares, each as `new int[] {x, y}`, in any order. Call `choose.apply(squares)` once with " +
			"that list. It returns one of them, and the player lands there."},
		hints: map[int]string{1: "The constructor keeps `choose` in a field. Later you can write " +
			"`int[] landing = choose.apply(squares);`. Then `landing[0]` is `x`, and `landing[1]` is `y`."},
	},
	"robotwars-3": {
		paragraphs: map[int]string{2: "Then write the static method `deal(width, height, choose)`. It returns the " +
			"rows of a new game, as a list of strings."},
		hints: map[int]string{
			1: "`new char[height][width]` has no dots in it yet. Fill each row with `Arrays.fill(row, '.')`.",
			3: "List the empty squares again for each piece. If you make your code from step 2 a static method " +
				"that takes a board, both `deal` and `move` can call it.",
		},
	},
	"robotwars-5": {hints: map[int]string{
		3: "Count how many robots end on each square, in an `int[][]`. Take care: `equals` never finds two arrays " +
			"equal, so a list cannot look for an `int[]`. Put the robots that survive into a new list.",
		4: "Test for a loss before you test for a win. Note in the constructor whether the game began with a robot.",
	}},
	"robotwars-7": {hints: map[int]string{
		1: "Each robot must now remember its symbol. A small class with `x`, `y` and `symbol` can do that.",
	}},
	"creatures-1": {paragraphs: map[int]string{2: "Return one step, as `new Step(dx, dy)`: `(0, -1)` is up, `(0, 1)` " +
		"down, `(-1, 0)` left and `(1, 0)` right. `(0, 0)` stays. Creatures never step diagonally."}},
	"creatures-3": {hints: map[int]string{
		2: "Loop over `view.carrots`, and keep the nearest so far. A carrot under the rabbit has the distance 0.",
	}},
	"creatures-6": {hints: map[int]string{
		2: "One `MyRabbit` lasts for a whole life. Keep the route in a field, and plan only once.",
	}},
	"creatures-7": {paragraphs: map[int]string{2: "`step(robot, player, width, height)` is given two squares and the " +
		"board's size. It returns `new Step(dx, dy, reason)`. Each number is -1, 0 or 1, and the reason can wait."}},
	"creatures-8": {hints: map[int]string{
		1: "Keep to single quotes inside the picture, so that it fits between the double quotes of a `String`.",
	}},
	"creatures-9": {paragraphs: map[int]string{1: "The game can explain every turn: “The robot stepped left, because " +
		"it is in the player's row.” The words after “because” are the reason in `new Step(dx, dy, reason)`."}},
	"creatures-13": {hints: map[int]string{
		1: "Add a second constructor that takes the HP. The first can call it: `public MyThing() { this(8); }`.",
		2: "Keep the HP in a `final` field. Then Java itself sees to it that the old thing never changes.",
	}},
	"players-1": {
		paragraphs: map[int]string{
			1: "Your program plays RobotWars. For each game the check makes one `MyPlayer`, and on each turn it calls " +
				"`move(view)`. Return `new Move(dx, dy)`, each -1, 0 or 1. `(0, -1)` is up, and `(0, 0)` stays.",
			2: "`view.moves` is a list of nine outlooks, one for each move. An `Outlook` has its `move`, and its " +
				"`legal` says whether the move is allowed.",
		},
		hints: map[int]string{
			1: "Put `System.out.println(view.moves.get(0));` into `move`, and run the check, to see one outlook.",
		},
	},
	"players-4": {paragraphs: map[int]string{2: "The outlooks see only one move ahead, so your player has to try moves " +
		"for itself. `view.rows` is the board, as in Build RobotWars, and you can use your own `Game` from that " +
		"course if it is in the same folder. To try a move, make a new `Game` of a copy, `new ArrayList<>(rows)`, " +
		"call `move`, and look at `status()` and `rows()`."}},
	"players-5": {hints: map[int]string{
		1: "Keep the boards that you have seen in a `HashSet<List<String>>`. Lists with the same rows are equal.",
		3: "One `MyPlayer` lasts for a whole game. Keep the winning moves in a field, and search only once.",
	}},
	"players-8": {hints: map[int]string{1: "You can use your `Game` from Build RobotWars, if it is in the same folder."}},
}

// Reword returns a step with its text and hints for a student of Java.
func Reword(step exercises.Exercise) exercises.Exercise {
	own := rewordings[step.ID]
	step.Text = exercises.Paragraphs(replace(strings.Split(step.Text, "\n\n"), own.paragraphs)...)
	step.Hints = replace(step.Hints, own.hints)
	return step
}

func replace(texts []string, byNumber map[int]string) []string {
	texts = slices.Clone(texts)
	for i, text := range texts {
		if own, isReworded := byNumber[i+1]; isReworded {
			text = own
		}
		texts[i] = Translate(text)
	}
	return texts
}
