package game

// step is what a student reads of one lesson. The picture and the example are scripts.
type step struct {
	title, text      string
	picture, example string
	hints            []string
}

var steps = []step{
	{
		title: "The board and the player",
		text: "Write the class `Game`. It gets `rows`, a list of strings: `@` is the player, and `.` is an empty " +
			"square. The board can have any size.\n\n" +
			"A square is `(x, y)`. The top left is `(0, 0)`. `x` grows to the right, and `y` grows downward.\n\n" +
			"`rows()` returns the board as it is now, as a list of strings.\n\n" +
			"`move(dx, dy)` takes the player to `(x + dx, y + dy)` and returns `True`. The player may step to any " +
			"of the eight squares around it, or stay. A move off the board, or of more than one square, is " +
			"refused: it changes nothing and returns `False`.\n\n" +
			"`status()` returns `\"playing\"`.",
		picture: "..../..@./.... 1,-1 1,0",
		example: "..../.@../.... 1,0 1,1 1,0 0,0 -2,0 -1,-1",
		hints: []string{
			"Begin with `__init__` and `rows`, and press Check. When the board comes back right, write `move`.",
			"A string cannot be changed, but a list can. `self.board = [list(row) for row in rows]` makes a board " +
				"that you can change. Do not call it `self.rows`: that is the name of a method.",
			"The square `(x, y)` is `self.board[y][x]`: the row comes first. Find the `@` with two loops, and keep " +
				"its `x` and `y`. `\"\".join(row)` turns a row back into a string.",
			"In `move`, work out the new square first, and return `False` if it is not allowed. Take care: Python " +
				"reads the index -1 as the last one, and gives no error.",
		},
	},
	{
		title: "Portals",
		text: "A corner of the board may now hold a portal, the capital letter `O`. A player who steps onto a " +
			"portal is sent to an empty square, in the same move. The portal stays.\n\n" +
			"Do not use `random`. Your game was given a function, `choose`. Make a list of all the empty squares, " +
			"each as `(x, y)`, in any order. Call `choose` once with that list. It returns one of them, and the " +
			"player lands there.\n\n" +
			"A square is empty if nothing is on it. The square that the player has just left is empty too.",
		picture: "O...O/.@.../...../O...O -1,-1,11",
		example: "O...O/..@../...../O...O -1,0 -1,-1,11 1,0 0,1,3",
		hints: []string{
			"Keep the function in `__init__` with `self.choose = choose`. Later you can write " +
				"`x, y = self.choose(squares)`.",
			"Write a method that returns the empty squares. It needs a loop over `y`, and a loop over `x` inside it.",
			"Take the player off the board first, then list the empty squares, and put the player down last.",
		},
	},
	{
		title: "Scrap and robots",
		text: "A board may now hold robots, `R`, and piles of scrap, `*`. Your `Game` must give such a board back " +
			"from `rows()` just as it came. Nobody moves on it yet.\n\n" +
			"Then write the function `deal(width, height, choose)`, outside the class. It returns the rows of a " +
			"new game, as a list of strings.\n\n" +
			"Put a portal in each of the four corners. Then place the player, 3 robots and 3 piles, in any order. " +
			"For each piece, call `choose` with a list of all the squares that are still empty, and put the piece " +
			"on the square that it returns.",
		picture: "deal 6,5 13,1,21,15,6,8,17",
		example: "deal 6,5 13,1,21,15,6,8,17",
		hints: []string{
			"`[[\".\"] * width for y in range(height)]` makes an empty board. `[[\".\"] * width] * height` does " +
				"not work: all its rows are the same list.",
			"One loop can place all seven pieces: `for symbol in \"@RRR***\":`.",
			"List the empty squares again for each piece. If you make your code from step 2 a function of a " +
				"board, both `deal` and `Game` can call it.",
		},
	},
	{
		title: "Pursuit",
		text: "Now the robots chase the player. After the player has moved, every robot takes one step toward the " +
			"player's new square.\n\n" +
			"A robot in the player's row steps along that row. A robot in the player's column steps along that " +
			"column. Any other robot steps diagonally.\n\n" +
			"The robots also step when the player stays, and after a portal. They do not step after a refused " +
			"move. Scrap never moves, and a portal never sends the player onto a robot or scrap.\n\n" +
			"In this step nothing crashes.",
		picture: "R...../....../R...@./....../...... 0,1 1,0",
		example: "O..R...O/......../......../R....@../......../O.*....O 1,0 0,0 1,1 0,1,1",
		hints: []string{
			"Think of `x` and `y` one at a time. A robot's `x` goes up by 1 if the player's `x` is larger, down by 1 " +
				"if it is smaller, and else stays. The same holds for `y`.",
			"Write a function `sign(n)` that returns -1, 0 or 1. Then a robot steps by `sign(player_x - x)`.",
			"If you move robots while you search the board, you may find one twice. First list where they all " +
				"are, and then move them.",
		},
	},
	{
		title: "Crashes, winning and losing",
		text: "A player who steps onto a robot or scrap has lost, and the robots do not move. That move still " +
			"returns `True`.\n\n" +
			"Otherwise all robots step at the same time, so one may step where another is leaving. Then look where " +
			"they stand.\n\n" +
			"On the player: the game is lost, even if the last robots crash there.\n\n" +
			"On scrap: the robot is gone, and the pile stays.\n\n" +
			"Two or more on one square: all are gone, and one new pile stands there.\n\n" +
			"If no robot is left and the player is alive, the game is won. A game that began with no robots is " +
			"never won.\n\n" +
			"`status()` returns `\"playing\"`, `\"won\"` or `\"lost\"`. After the end, every move is refused. " +
			"After a loss, `rows()` may show what you like.",
		picture: ".R..../R...@./.R.... 0,0 0,0",
		example: "O.R....O/R.....@./..R...../.....*../O......O 0,0 0,0 0,0 0,1",
		hints: []string{
			"Keep the status in a variable, such as `self.state`, and test it first of all in `move`.",
			"Work in two rounds. First make a new list of where each robot ends. Only then look for crashes.",
			"`ends.count(square)` says how many robots end on a square. Put those that survive into a new list: " +
				"removing from a list while you loop over it skips some.",
			"Test for a loss before you test for a win. Note in `__init__` whether the game began with a robot.",
		},
	},
	{
		title: "Walls",
		text: "A board may now hold walls, `#`. A wall never moves, and its square is not empty.\n\n" +
			"A move of the player onto a wall is refused.\n\n" +
			"A robot whose step would enter a wall stands still. It does not look for a way round. Another robot " +
			"can crash into it there.\n\n" +
			"Only the square that a step ends on counts, so anybody may pass diagonally between two walls. " +
			"`deal` places no walls.",
		picture: "R.#.@/..#../..... 0,0 0,0",
		example: "O......O/R.R#.@../...#..../O......O -1,0 -1,0 0,0",
		hints: []string{
			"Refuse a wall in the same place where you refuse a move off the board.",
			"A robot that is blocked ends on its own square. If you count it among the ends, crashes work as before.",
		},
	},
	{
		title: "The diagonal robot",
		text: "`D` is a new kind of robot. It crashes, catches the player and stops at walls just as `R` does. " +
			"Only its step differs.\n\n" +
			"On one of the eight squares around the player, it steps onto the player.\n\n" +
			"Anywhere else it steps diagonally, toward the player in both `x` and `y`. If its `x` is the same as " +
			"the player's, it steps toward the middle: +1 if `2 * x < width`, or else -1. The same holds for `y` " +
			"and `height`.\n\n" +
			"`deal` places no diagonal robots.",
		picture: "....../D....@/....../...... 0,0 0,0",
		example: "O.....O/D....@./......./....*../O.....O 0,0 0,0 0,1 1,0",
		hints: []string{
			"Each robot must now remember its symbol. A dictionary from squares to symbols can do that.",
			"Give each kind of robot a function, or a class, that works out its step. The rest of a turn is shared.",
			"Look for every place where your code says `\"R\"`. Most of them now mean any robot.",
		},
	},
	{
		title: "Two players",
		text: "A board may now hold a second player, `P`. The two play together and take turns, `@` first. " +
			"`move` moves the one whose turn it is. A refused move does not use up the turn.\n\n" +
			"A move onto the other player is refused, and that player's square is not empty.\n\n" +
			"After each move the robots step toward the player who has just moved. A robot that lands on either " +
			"player ends the game.\n\n" +
			"The game is lost when either player is destroyed. It is won when no robot is left and both are " +
			"alive. A board with no `P` plays as before, and `deal` places none.",
		picture: "@....P/....../....../..R... 0,1 0,1",
		example: "O......O/.@....P./......../..*...../O..R...O 0,0 -1,0 0,-1 1,0",
		hints: []string{
			"Keep the players in a list, and the number of the one whose turn it is. One player is a list of one.",
			"At the end of a move that was played: `self.turn = (self.turn + 1) % len(self.players)`.",
			"`@` goes first even if `P` comes first on the board.",
		},
	},
}
