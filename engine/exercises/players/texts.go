package players

import (
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// This file has what a student reads of each step.

func makeLegalMoves() exercises.Exercise {
	return exercises.Exercise{
		Title: "Make only legal moves", File: PlayerFile,
		Text: exercises.Paragraphs(
			"Your program plays RobotWars. For each game the check makes one `Player`, and on each turn it calls "+
				"`move(view)`. Return a pair `(dx, dy)`, each -1, 0 or 1. `(0, -1)` is up, and `(0, 0)` stays.",
			"`view.moves` is a list of nine outlooks, one for each move. An outlook's `move` is its pair, and its "+
				"`legal` says whether the move is allowed.",
			"The starting code always walks up, and so off the board. Make it choose only legal moves, and "+
				"do more than stay."),
		Picture: []exercises.Board{classicPicture("At the edge, six moves are legal", "..@../...../...../R....",
			grid.Pt(1, 0), grid.Pt(2, 0), grid.Pt(3, 0), grid.Pt(1, 1), grid.Pt(2, 1), grid.Pt(3, 1))},
		Hints: []string{
			"Put `print(view.moves[0])` into `move`, and press Check, to see one outlook.",
			"Loop with `for outlook in view.moves:`, and return `outlook.move` for one that is legal.",
		},
	}
}

func avoidFatalMoves() exercises.Exercise {
	return exercises.Exercise{
		Title: "Avoid fatal moves", File: PlayerFile,
		Text: exercises.Paragraphs(
			"A legal move can still lose the game: onto scrap, onto a robot, or to a square that a robot reaches "+
				"with its next step. An outlook's `fatal` says so.",
			"Never choose a fatal move while there is a safe one. When every legal move is fatal, your player must "+
				"still return one of them."),
		Picture: []exercises.Board{classicPicture("The marked moves are fatal", "R..../...../.@.../..*../.....",
			grid.Pt(0, 1), grid.Pt(1, 1), grid.Pt(2, 3))},
		Hints: []string{
			"First make a list of the legal outlooks. From that, make a list of those that are not fatal.",
			"A move off the board is not fatal, but it is not legal either. Test both.",
			"The list of safe moves can be empty. Then take one from the list of legal moves.",
		},
	}
}

func takeAWin() exercises.Exercise {
	return exercises.Exercise{
		Title: "Take a win that is one move away", File: PlayerFile,
		Text: exercises.Paragraphs(
			"So far any safe move will do. But some moves are better than others: an outlook's `wins` says that "+
				"the move wrecks the last robot.",
			"Each game of this step begins one move from a win. Look at all nine outlooks before you choose."),
		Picture: []exercises.Board{classicPicture("The marked moves lead the robot into the scrap",
			"...../..@../...../...*./...R.", grid.Pt(3, 1), grid.Pt(3, 2), grid.Pt(3, 0))},
		Hints: []string{
			"A loop that returns the first safe move never sees a later move that wins.",
			"Use two loops: the first looks for a win, and only then the second looks for a safe move.",
		},
	}
}

func lookAhead() exercises.Exercise {
	return exercises.Exercise{
		Title: "Look four moves ahead", File: PlayerFile,
		Text: exercises.Paragraphs(
			"These games can be won in two, three or four moves. Win each in the fewest.",
			"The outlooks see only one move ahead, so your player has to try moves for itself. `view.rows` is "+
				"the board, as in Build RobotWars, and `from robotwars import Game` gives you your own game from "+
				"that course. To try a move, make a new `Game` of a copy, `list(rows)`, call `move`, and look "+
				"at `status()` and `rows()`.",
			"Nobody knows where a portal leads, so leave out every move onto one."),
		Picture: []exercises.Board{classicPicture("Two moves put the scrap between you and the robot",
			"....../..@.../....../....*./....../.....R", grid.Pt(3, 1), grid.Pt(4, 1))},
		Hints: []string{
			"Write `after(rows, move)`. It returns the status and the rows after one move, and changes nothing.",
			"`Game` asks its `choose` only for a portal. Give it a function that notes that it was called.",
			"Write `wins_in(rows, n)`, which calls itself with `n - 1` for each safe move. " +
				"Try `n` = 1 first, then 2, 3 and 4, so that you find the shortest win.",
		},
	}
}

func findSureWins() exercises.Exercise {
	return exercises.Exercise{
		Title: "Find every sure win", File: PlayerFile,
		Text: exercises.Paragraphs(
			"Now play whole games. The reference player wins each of them with no luck, in up to eight moves. "+
				"Yours must win them all too, and use no portal.",
			"Nine choices, eight times over, make millions of lines. But most lines lead to a board that another "+
				"has reached already, and here only a few hundred boards are different. Search each board once."),
		Picture: []exercises.Board{
			classicPicture("From here, go right and stay, or stay and go right", "...@./...../...../...../R...."),
			classicPicture("Both lines lead to this one board", "....@/...../..R../...../....."),
		},
		Hints: []string{
			"Keep a set of the boards that you have seen. A list cannot be in a set, but `tuple(rows)` can.",
			"Search breadth first. Keep a `collections.deque` of boards, each with the moves that led to it. " +
				"Take one from the front, and put its new boards at the back.",
			"One `Player` lasts for a whole game. Keep the winning moves in `self`, and search only once.",
		},
	}
}

func takeAChance() exercises.Exercise {
	return exercises.Exercise{
		Title: "Take a chance when you must", File: PlayerFile,
		Text: exercises.Paragraphs(
			"Some boards have no sure win. There a portal is the only hope, since it may drop you somewhere better.",
			"Do as the reference player does. Where there is a sure win, take it, even with a portal close by. "+
				"Where there is none, walk safely onto a portal. That takes up to eight moves, and the nearest "+
				"portal is not always one that you can reach.",
			"Luck is not graded, so the check ends a game as your player jumps."),
		Picture: []exercises.Board{classicPicture("One robot and no scrap: only a portal helps",
			"O...../.@..../....../...R../....../.....O", grid.Pt(0, 0))},
		Hints: []string{
			"Your search already meets the moves onto portals. Remember the first line that ends on one, and go on.",
			"Use that line only when the search has ended with no win.",
			"After a jump the old plan is no use. Search again whenever the plan is empty.",
		},
	}
}

func surviveRun() exercises.Exercise {
	return exercises.Exercise{
		Title: "Survive in Run", File: RunnerFile,
		Text: exercises.Paragraphs(
			"Run has waves of robots, and more ways out. Besides a step, `move` can return `\"teleport\"`. That "+
				"is safe while `view.teleports` is above 0, and a gamble after that. `view.tools` has an outlook "+
				"for each way to use a tool; return its `move` to use it.",
			"After each wave the check calls `upgrade(offers)` with a list of names. Return one of them.",
			"Take no risk that you can avoid. Gamble only when no step, teleport or tool is safe, and never choose "+
				"a fatal move while a gamble could save you."),
		Picture: []exercises.Board{classicPicture("No step is safe", "R.R.R/.R.../R.@.R/...../R.R.R", grid.Pt(2, 2))},
		Hints: []string{
			"Begin with your answer to “Avoid fatal moves”. The outlooks are the same.",
			"Try these in order: a safe step, a safe teleport, a tool that is legal and not fatal, a gamble.",
		},
	}
}

func findAShelter() exercises.Exercise {
	return exercises.Exercise{
		Title: "Find a shelter", File: RunnerFile,
		Text: exercises.Paragraphs(
			"Returning `\"wait\"` stays until the wave is over, all in one turn, and earns safe teleports. "+
				"`view.wait` is its outlook. A square on which it is not fatal is a shelter.",
			"Each game of this step is a first wave, with a shelter one or two steps away. Walk there by the "+
				"shortest way, and wait.",
			"The first wave has only plain robots and scrap, so your own `Game` can try the moves. Later waves "+
				"have other robots; there, play as in the step before. `view.wave` counts from 1."),
		Picture: []exercises.Board{classicPicture("Behind the scrap, waiting clears the wave",
			"..@../..*../...../..R../..R..", grid.Pt(2, 0))},
		Hints: []string{
			"`from robotwars import Game` gives you your game from Build RobotWars.",
			"Write `is_shelter(rows)`. It makes a `Game`, and moves `(0, 0)` for as long as the status is " +
				"`\"playing\"`.",
			"Wait if `view.wait` is not fatal. Otherwise try each single step, and only then each pair of steps.",
		},
	}
}
