package rogue101

import (
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// Profile implements [play.Game].
func (Game) Profile(version int) play.Profile {
	p := profile
	p.Stage = dungeons.StageOf
	if rogue.MarksThreats(version) {
		p.Lessons = tacticalLessons
		p.Tips = tacticalTips
		p.ForeseesDeath = true
		p.KeepsRecords = true
		p.UnderBoardHeight = 118
	}
	return p
}

const statusTip = "Point at or tap a part of the status line to have it explained. " + aliveAtZero

var profile = play.Profile{
	Title: "Rogue One-oh-One",
	Short: "Rogue",
	Lessons: []play.Lesson{
		{Picture: "amulet → exit", Text: "Find the amulet, pick it up, and carry it to the exit."},
		{Picture: "player → spider", Text: "Walk into a creature to attack it. Attack must beat defence."},
		{Picture: "sword armour potion carrot", Text: "Pick these up and use them. You will need them."},
	},
	Tips: []string{
		"Click a far square to walk there, or yourself to wait. " +
			"Explore finds the way for you. Both stop at danger or at any key.",
		"Point at a square, press and hold it, or use Look, to see its numbers and whether a blow would land. " +
			"There are no dice in a fight.",
		statusTip,
	},
	Keys: view.KeyList{
		{"Arrows W A S D", "Step or attack"},
		{"Number_pad", "Step or attack"},
		{"5 Space", "Wait"},
	},
	Steps: map[string]grid.Direction{
		"KeyW": grid.Up, "KeyA": grid.Left, "KeyS": grid.Down, "KeyD": grid.Right,
	},
	Blank:            grid.Empty,
	Single:           "@",
	CloseUp:          true,
	TaskVersion:      2,
	HasNoHints:       true,
	UnderBoardHeight: 100,
}

var tacticalLessons = []play.Lesson{
	{Picture: "stairs → amulet → exit", Text: "Go down five levels, take the amulet, and carry it to the exit."},
	{
		Picture: "player → spider",
		Text:    "Step at an enemy to hit it. You are hurt only if you end your turn on a red square.",
	},
	{Picture: "mallet hook boots carrot", Text: "Carry three things. Choose one, then a direction."},
}

var tacticalTips = []string{
	"Pick yourself, or press Space, to wait: it is often best to let an enemy come to you. " +
		"Click a far square to walk there.",
	"Point at an enemy, press and hold it, or use Look, to learn what it will do and how a fight would go. " +
		"There are no dice.",
	"An enemy with a z is asleep or dazed, and does nothing this turn. You need not kill them all.",
	"Wounds do not mend by themselves. Eat a carrot, buy a cure at the stairs, or bring a rabbit there alive.",
	"The score counts levels, speed, enemies, rabbits and gold. Undo makes the dungeon practice, which sets no record.",
	statusTip,
}
