package game

import (
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// mistake is a kind of wrong answer. Its name never changes.
type mistake struct{ name, rule string }

// Mistakes in the board as such.
var (
	noRows = mistake{"no-rows",
		"Begin here: keep the board in `__init__`, and make `rows` return it as a list of strings."}
	boardSize = mistake{"board-size",
		"A board has one string for each row, and each string has one symbol for each column."}
	unknownSymbol = mistake{"unknown-symbol",
		"An empty square is a dot, a portal is the capital letter `O`, and each piece keeps its own symbol."}
	firstBoard = mistake{"first-board",
		"Before the first move, `rows` returns the board just as it was given, with every piece on its square."}
	sharedState = mistake{"shared-state",
		"Each game and each deal starts afresh: make its lists inside `__init__` or `deal`, not above them. " +
			"What is `global` is shared by all games."}
)

// Mistakes in moving.
var (
	offBoard = mistake{"off-board",
		"A move off the board is refused: `x` runs from 0 to `width - 1`, and `y` from 0 to `height - 1`."}
	tooFar = mistake{"too-far",
		"A move of more than one square is refused: `dx` and `dy` must each be -1, 0 or 1."}
	moveRefused = mistake{"move-refused",
		"The player may step to any of the eight squares around it, and then `move` returns `True`."}
	stayRefused = mistake{"stay-refused",
		"Staying is a move too: `move(0, 0)` plays a turn and returns `True`."}
	refusalChanges = mistake{"refusal-changes-board",
		"A refused move changes nothing, so test the move before you change anything."}
	playerTwice = mistake{"player-twice",
		"The square that the player leaves becomes empty."}
	playerMissing = mistake{"player-missing",
		"While the game goes on, `rows` shows the player on its square."}
	playerStill = mistake{"player-not-moved",
		"A move takes the player to `(x + dx, y + dy)`, and `rows` shows the board as it is now."}
	playerMisplaced = mistake{"player-misplaced",
		"`dx` counts columns to the right and `dy` counts rows down, so the square `(x, y)` is `rows[y][x]`."}
	boardChanged = mistake{"board-changed",
		"Portals, scrap and walls stay where they are, and nothing else appears."}
)

// Mistakes with portals.
var (
	portalRefused = mistake{"portal-refused",
		"The player may step onto a portal, and then `move` returns `True`."}
	chooseNotCalled = mistake{"choose-not-called",
		"A portal sends the player on: call `choose` with a list of all the empty squares, and go where it says."}
	chooseCalledAgain = mistake{"choose-called-again",
		"Each call of `choose` may pick another square, so call it once and keep the result."}
	chooseNotNeeded = mistake{"choose-not-needed",
		"Only a move onto a square with an `O` calls `choose`, and not every corner has one."}
	squareJustLeft = mistake{"square-just-left",
		"The square that the player has just left is empty, so it belongs in the list."}
	landingList = mistake{"landing-list",
		"The list holds every square with nothing on it now, even one next to a robot, and no other square."}
	squareTwice = mistake{"square-twice",
		"Every empty square is equally likely, so the list holds each one once."}
	pairsSwapped = mistake{"pairs-swapped",
		"A square is `(x, y)`: first its column, then its row."}
	wrongLanding = mistake{"wrong-landing",
		"The player lands on the square `(x, y)` that `choose` returns."}
	portalChanged = mistake{"portal-changed",
		"A portal stays where it is, and can be used again."}
)

// Mistakes in dealing.
var (
	noDeal = mistake{"no-deal",
		"Begin here: make `deal` build a board of dots with a portal in each corner, and then place the pieces."}
	dealCalls = mistake{"deal-calls",
		"`deal` calls `choose` once for each piece: for the player, 3 robots and 3 piles."}
	dealtList = mistake{"deal-list",
		"For each piece, `choose` gets all the squares that are still empty: no corner, and none that is taken."}
	dealtPortals = mistake{"deal-portals",
		"A new board has an `O` in each of its four corners, and nowhere else."}
	dealtCounts = mistake{"deal-counts",
		"A new board has one player `@`, 3 robots `R` and 3 piles `*`, each on a square of its own."}
	dealtElsewhere = mistake{"deal-squares",
		"Each piece goes on the square `(x, y)` that `choose` returns, which is `rows[y][x]`."}
)

// Mistakes in pursuit.
var (
	robotsStill = mistake{"robots-not-moved",
		"After every move that is played, even a stay or a jump through a portal, each robot takes one step."}
	chasesOldSquare = mistake{"chases-old-square",
		"The player moves first, and then the robots step toward the square where the player has ended up."}
	robotStepsWrong = mistake{"robot-step",
		"Each robot takes one step toward the player: along the row or column that they share, or else diagonally."}
	robotTwice = mistake{"robot-twice",
		"The square that a robot leaves becomes empty, unless another robot steps onto it."}
)

// Mistakes in crashes and endings.
var (
	robotFollows = mistake{"robot-follows",
		"All robots step at the same time, so one may step onto a square that another is leaving."}
	robotOnScrap = mistake{"robot-on-scrap",
		"A robot that steps onto scrap is gone, and the pile stays."}
	robotsMeet = mistake{"robots-meet",
		"Two or more robots that end on one square are all gone, and one new pile stands there."}
	fatalRefused = mistake{"fatal-move-refused",
		"A move that ends the game is played like any other, so `move` returns `True`."}
	ranIntoRobot = mistake{"ran-into-robot",
		"A player who steps onto a robot has lost at once, and the robots do not move."}
	ranIntoScrap = mistake{"ran-into-scrap",
		"A player who steps onto scrap, old or new, has lost at once, and the robots do not move."}
	caught = mistake{"caught",
		"The game is lost when a robot steps onto the player."}
	caughtInCrash = mistake{"caught-in-crash",
		"The game is lost when a robot steps onto the player, even if the last robots crash on that square."}
	notWon = mistake{"not-won",
		"The game is won as soon as the last robot is gone and the player is alive."}
	wonEarly = mistake{"won-early",
		"The game is won only when no robot of any kind is left."}
	wonWithoutRobots = mistake{"won-without-robots",
		"A game that began with no robots is never won."}
	lostEarly = mistake{"lost-early",
		"The game is lost only when the player shares a square with a robot or scrap."}
	unknownStatus = mistake{"unknown-status",
		"`status` returns `\"playing\"`, `\"won\"` or `\"lost\"`, in small letters."}
	moveAfterEnd = mistake{"move-after-end",
		"Once the game is won or lost, every move is refused, and the status stays as it is."}
)

// Mistakes in the extra steps.
var (
	intoWall = mistake{"into-wall",
		"A move onto a wall is refused."}
	robotAtWall = mistake{"robot-at-wall",
		"A robot whose step would enter a wall stands still, and other robots can crash into it."}
	diagonalStep = mistake{"diagonal-step",
		"A diagonal robot steps diagonally: toward the player on both axes."}
	diagonalLevel = mistake{"diagonal-level",
		"Level with the player on an axis, a diagonal robot steps +1 on it if `2 * coordinate < size`, or else -1."}
	diagonalPounce = mistake{"diagonal-pounce",
		"A diagonal robot that is next to the player steps onto the player."}
	robotChanged = mistake{"robot-changed",
		"A robot keeps its own symbol when it steps."}
	ontoOtherPlayer = mistake{"onto-other-player",
		"A move onto the other player is refused."}
	wrongTurn = mistake{"wrong-turn",
		"The players take turns, `@` first, and a refused move does not use up a turn."}
	chasesOtherPlayer = mistake{"chases-other-player",
		"The robots chase the player who has just moved."}
	otherPlayerCaught = mistake{"other-player-caught",
		"The game is lost when a robot steps onto either player, even the one that it is not chasing."}
)

// finding is a mistake as it was made in one answer.
type finding struct {
	mistake
	message string
	squares []grid.Point // to mark, in place of those on which the boards differ
}

func (m mistake) found(message string, squares ...grid.Point) *finding {
	return &finding{m, message, squares}
}

func (f *finding) marks(rows []string, right grid.Grid[rune]) []grid.Point {
	if f.squares != nil {
		return f.squares
	}
	return differences(symbolsOf(rows), right)
}

func (f *finding) failure(boards ...exercises.Board) *exercises.Failure {
	return &exercises.Failure{Mistake: f.name, Message: f.message, Rule: f.rule, Boards: boards}
}
