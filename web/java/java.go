// Package java lets a student do the workshop's courses in Java. It holds the harness, which answers
// the checker's questions from inside the student's Java, the classes that their code uses, and the starting code.
package java

import (
	"embed"
	"io/fs"

	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/exercises/game"
	"robotworld/engine/exercises/players"
)

//go:embed src start
var embedded embed.FS

// The packages of our own.
const (
	APIPackage     = "robotworld.api"
	harnessPackage = "robotworld.harness"
)

// Sources returns both packages, each in its folder.
func Sources() fs.FS { return folderOf("src") }

// StartingCode returns a file for each [ClassOf].
func StartingCode() fs.FS { return folderOf("start") }

func folderOf(name string) fs.FS {
	files, _ := fs.Sub(embedded, name) // the name is valid
	return files
}

// classes begin with "My", so that a student's Game can have a Robot or a Player of its own in the same folder.
var classes = map[*exercises.File]string{
	game.File:            "Game",
	creatures.RabbitFile: "MyRabbit",
	creatures.RobotFile:  "MyRobot",
	creatures.SpiderFile: "MySpider",
	creatures.ThingFile:  "MyThing",
	players.PlayerFile:   "MyPlayer",
	players.RunnerFile:   "MyRunner",
}

// ClassOf returns the class that takes the place of a Python file.
func ClassOf(file *exercises.File) string { return classes[file] }
