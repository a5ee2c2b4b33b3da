package creatures

import (
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

// This file has what a student reads of each step.

func takeTurns() exercises.Exercise {
	return exercises.Exercise{
		Title: "A rabbit: take a turn",
		Text: exercises.Paragraphs(
			"You write the mind of a rabbit in Rogue. For each rabbit the check makes one `Rabbit`, and in "+
				"every round it calls `decide(view)`.",
			"Return one step, as a pair `(dx, dy)`: `(0, -1)` is up, `(0, 1)` down, `(-1, 0)` left and `(1, 0)` "+
				"right. `(0, 0)` stays. Creatures never step diagonally.",
			"The starting code tries to. Mend it, and watch your rabbit hop."),
		Picture: mapPicture("The rabbit's five choices", "     /  R  /     ",
			grid.Pt(2, 0), grid.Pt(1, 1), grid.Pt(2, 1), grid.Pt(3, 1), grid.Pt(2, 2)),
		Hints: []string{
			"One of `dx` and `dy` must be 0.",
			"Put `print(view)` into `decide`, to see all that it knows.",
		},
	}
}

func findACarrot() exercises.Exercise {
	return exercises.Exercise{
		Title: "A rabbit: find a carrot",
		Text: exercises.Paragraphs(
			"A rabbit has 10 hit points (HP), loses 1 in every round, and starves when it falls under 0. On a carrot "+
				"it eats what it lacks, until the carrot's 5 HP are gone.",
			"`view.position` is its square, `(x, y)`. `view.carrots` lists the squares of the carrots. These fields "+
				"have only one, in any direction. Walk there, and eat all of it."),
		Picture: mapPicture("One way to the carrot", "    C/R    ",
			grid.Pt(1, 1), grid.Pt(2, 1), grid.Pt(3, 1), grid.Pt(4, 1)),
		Hints: []string{
			"Compare the two `x`. If they differ, step left or right. Otherwise do the same with the two `y`.",
			"`y` grows downward, so a carrot with a smaller `y` is up.",
			"When the carrot is eaten, `view.carrots` is empty. Stay where you are then.",
		},
	}
}

func outliveAnOpenField() exercises.Exercise {
	return exercises.Exercise{
		Title: "A rabbit: outlive an open field",
		Text: exercises.Paragraphs(
			"Now there are several carrots, and your rabbit must eat them all before it starves.",
			"`view.carrots` is in reading order, so its first carrot may be far away. Head for the nearest, and "+
				"finish it before you go on. `view.food(square)` is what is left of a carrot."),
		Picture: mapPicture("The first in the list is not the nearest", "       C/        /R  C    ", grid.Pt(3, 2)),
		Hints: []string{
			"With no diagonal steps, the distance is `abs(x1 - x2) + abs(y1 - y2)`.",
			"`min(view.carrots, key=distance)` finds the nearest. A carrot under the rabbit has the distance 0.",
		},
	}
}

func goRoundWalls() exercises.Exercise {
	return exercises.Exercise{
		Title: "A rabbit: go round walls",
		Text: exercises.Paragraphs(
			"The straight way may be blocked, and a step at a wall wastes the round. `view.free(square)` is "+
				"`True` for a square that is on the map and has no wall.",
			"Find the carrot with the shortest walk, and take the first step of that walk. To do so, search breadth "+
				"first: look at all squares one step away, then at all that are two steps away, and so on."),
		Picture: mapPicture("The shortest walk", "  #C/ R# /    ",
			grid.Pt(1, 2), grid.Pt(2, 2), grid.Pt(3, 2), grid.Pt(3, 1)),
		Hints: []string{
			"Keep a `collections.deque` of squares to look at. Take one from the front, and add its free neighbours " +
				"at the back.",
			"Keep a set of the squares that you have added, or the search never ends.",
			"Store each square together with the first step that led toward it. The first carrot that you come to " +
				"is the nearest.",
		},
	}
}

func resistTheNearest() exercises.Exercise {
	return exercises.Exercise{
		Title: "A rabbit: resist the nearest carrot",
		Text: exercises.Paragraphs(
			"The nearest carrot is not always the best. Here it is the only stepping stone between the other two, "+
				"and a rabbit that eats it first cannot reach both.",
			"`view.hp` is what the rabbit has left. It eats before it starves, so it can walk `view.hp + 1` steps to "+
				"a carrot. Think through the order of the carrots before you set out."),
		Picture: mapPicture("Go left first", "C   R  C     C", grid.Pt(0, 0)),
		Hints: []string{
			"After a walk of `n` steps and a whole carrot, the rabbit has `min(hp - n + 5, 10)` HP.",
			"Write `best(square, hp, carrots)`, which returns how many of the carrots can still be eaten. " +
				"It tries each that is in reach, and calls itself with the others.",
		},
	}
}

func outliveTheBuiltIn() exercises.Exercise {
	return exercises.Exercise{
		Title: "A rabbit: outlive the built-in one",
		Text: exercises.Paragraphs(
			"The game's own rabbit always takes the nearest carrot. On twelve large fields, yours must live a "+
				"quarter longer than that one can.",
			"Each field has twelve carrots, and often they cannot all be eaten. Find the route with the most. Twelve "+
				"carrots have millions of orders, but only a few hundred begin with walks that the rabbit has the "+
				"strength for."),
		Picture: mapPicture("The nearest carrot leads nowhere", "C    C      R   C/                 /  C              ",
			grid.Pt(5, 0)),
		Hints: []string{
			"Give a route up at the first carrot that is out of reach. Do not list all orders first.",
			"One `Rabbit` lasts for a whole life. Keep the route in `self`, and plan only once.",
		},
	}
}

func beAccepted() exercises.Exercise {
	return exercises.Exercise{
		Title: "A robot: join the game",
		Text: exercises.Paragraphs(
			"Now invent an evil robot for RobotWars. Its class needs a `name` of one word and a `symbol` of one "+
				"capital letter, which no other piece has.",
			"`step(robot, player, size)` is given two squares `(x, y)` and the board's `(width, height)`. It "+
				"returns a step `(dx, dy)`, each -1, 0 or 1, and a reason, which can wait.",
			"A player must be able to foresee a robot. So use no chance, and remember nothing."),
		Picture: chasePicture("The plain robot steps straight at the player",
			grid.Pt(3, 3), grid.Pt(4, 4), grid.Pt(5, 5)),
		Hints: []string{"`robot` and `R` belong to the plain robot. Try a chess piece, or an animal."},
	}
}

func introduceIt() exercises.Exercise {
	return exercises.Exercise{
		Title: "A robot: introduce it",
		Text: exercises.Paragraphs(
			"Players should know what they are up against. `about` is your robot's line in the help.",
			"`picture` is the text of an SVG, a drawing that is made of shapes. Begin with this one:",
			"`"+SimplestPicture+"`"),
		Picture: chasePicture("Your picture takes this one's place when you play against it", grid.Pt(3, 3)),
		Hints: []string{
			"The picture has double quotes in it, so put single quotes round it.",
			"Add shapes before `</svg>`, such as `<rect x=\"3\" y=\"3\" width=\"4\" height=\"1\" fill=\"white\"/>`.",
		},
	}
}

func explainItsSteps() exercises.Exercise {
	return exercises.Exercise{
		Title: "A robot: explain its steps",
		Text: exercises.Paragraphs(
			"The game can explain every turn: “The robot stepped left, because it is in the player's row.” "+
				"The words after “because” are the second thing that `step` returns.",
			"Give a reason with every step, and each case of your rule a reason of its own."),
		Picture: chasePicture("It steps right, because it is in the player's row", grid.Pt(2, 6), grid.Pt(3, 6)),
		Hints:   []string{"Write an `if` for each case, and end each with a `return (dx, dy), \"…\"` of its own."},
	}
}

func huntInItsOwnWay() exercises.Exercise {
	return exercises.Exercise{
		Title: "A robot: hunt in a way of its own",
		Text: exercises.Paragraphs(
			"So far your robot may walk like any other. Give it a rule of pursuit that is its own: from at least a "+
				"quarter of the squares it must step unlike the plain robot. The tutorial's rook is taken too: it "+
				"goes all the way along one axis, and then along the other.",
			"It must still be dangerous. From every side, it has to catch a player who stands still."),
		Picture: chasePicture("One idea: it comes round from the side",
			grid.Pt(6, 2), grid.Pt(5, 3), grid.Pt(4, 4), grid.Pt(4, 5), grid.Pt(5, 6)),
		Hints: []string{
			"Think of a chess piece, or aim at a square beside the player.",
			"Whatever it does far away, let it step onto the player when it is next to him.",
		},
	}
}

func makeGoodPuzzles() exercises.Exercise {
	return exercises.Exercise{
		Title: "A robot: make good puzzles",
		Text: exercises.Paragraphs(
			"A good enemy can be beaten, but not at once. The check deals 50 boards with three of your robots, and "+
				"solves each. At least 30 must have a sure win that takes four moves or more.",
			"The plain robot makes only 18, since a player can seldom escape it. A robot that is too clumsy "+
				"crashes at once. Give yours a weakness that takes some thought to use."),
		Picture: []exercises.Board{exercises.Drawn(robots.Game{}, "Can the player lure all three?",
			"R......./......R./...*..../....@.../.*....../.......R")},
		Hints: []string{
			"A robot that is a little slower than the player gives him time to get behind scrap.",
			"What if it never stepped diagonally?",
		},
	}
}

func huntPrey() exercises.Exercise {
	return exercises.Exercise{
		Title: "A spider: choose its prey",
		Text: exercises.Paragraphs(
			"A spider steps like a rabbit, and a step at a creature is a bite. `view.player` is the player's "+
				"square, and `view.rabbits` lists the rabbits' squares. Do the first of these that is possible:",
			"1. Bite the player, if he is one step away.",
			"2. Bite a rabbit that is one step away.",
			"3. Step along a shortest walk to the player, if that is at most 7 steps.",
			"4. Do the same for the nearest rabbit.",
			"5. Wait.",
			"Count steps round the walls, with `view.free`. Creatures do not block a walk."),
		Picture: mapPicture("The rabbit is nearer, but the player is in range", "@ #    /  # S R/       ",
			grid.Pt(4, 2), grid.Pt(3, 1)),
		Hints: []string{
			"Write one function that finds the distance and the first step to the nearest of some squares. " +
				"Your rabbit has most of it.",
			"Call it once for the player and once for the rabbits. A bite is a walk of one step.",
		},
	}
}

func makeAThing() exercises.Exercise {
	return exercises.Exercise{
		Title: "A thing of your own",
		Text: exercises.Paragraphs(
			"In Rogue a wall, a carrot and a spider are all things, and one rule of combat serves for all. It "+
				"needs only five methods. Invent a thing, such as a barrel, as the class `Thing`.",
			"`kind()` is its name, in one word. `max_hp()` is from 1 to 99, and a new thing has as much `hp()`. "+
				"`defence()`, from 0 to 99, is what an attack must beat.",
			"`damaged(points)` returns a new thing with so many fewer HP, even under 0. The old one must not change, "+
				"since Undo goes back to it.",
			"Give it a `picture` too, as you did for the robot."),
		Picture: []exercises.Board{
			thingBoard("The old one stays as it was", Thing{HP: 8, MaxHP: 8}),
			thingBoard("damaged(3) is a new one", Thing{HP: 5, MaxHP: 8}),
		},
		Hints: []string{
			"Give `__init__` a parameter for the HP, with a default: `def __init__(self, points=8)`.",
			"A variable cannot have the name of a method. Call it `self.points`, and not `self.hp`.",
			"`damaged` can be one line: make a `Thing` with the HP that are left.",
		},
	}
}

// mapPicture shows rows of a Rogue map, which are joined by slashes.
func mapPicture(title, drawing string, marked ...grid.Point) []exercises.Board {
	return []exercises.Board{exercises.Drawn(rogue.Game{}, title, drawing, marked...)}
}

// chasePicture shows a robot, and its way toward a player in the middle.
func chasePicture(title string, robot grid.Point, way ...grid.Point) []exercises.Board {
	board := chaseBoard(title, robots.Chase{Robot: robot, Player: middle})
	board.Marked = way
	return []exercises.Board{board}
}
