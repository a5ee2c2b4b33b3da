package main

import (
	"log"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// board is a kind of game on which clicks are timed.
type board struct {
	name     string
	fragment string // without a seed
	target   float64
}

var (
	classic = board{"classic board", "game=robots", 0.8}
	fullRun = board{"Run at its fullest", "game=run&wave=46&upgrades=" + everyUpgrade, 0.8}
	dungeon = board{"Rogue, version 2", "game=rogue&v=2", 0.8}
	field   = board{"80x80 with 200 robots", "game=robots&size=80x80&robots=200", 1.5}
)

// crowd is a real course map if $ROBOTWORLD_MAPS has it, or else one like it.
func crowd() board {
	name, text := "generated", generatedCrowd()
	if folder := os.Getenv("ROBOTWORLD_MAPS"); folder != "" {
		content, err := os.ReadFile(filepath.Join(folder, "course-2020.txt"))
		if err != nil {
			log.Panic(err)
		}
		name, text = "course", string(content)
	}
	return board{"97 creatures (" + name + ")", "game=rogue&v=1&board=" + url.QueryEscape(text), 1.2}
}

// generatedCrowd is a walled 40x20 map with 87 rabbits, 10 spiders and 30 carrots.
func generatedCrowd() string {
	const insideWidth, insideHeight = 38, 18
	things := "@A*" + strings.Repeat("R", 87) + strings.Repeat("S", 10) + strings.Repeat("C", 30)
	inside := []byte(things + strings.Repeat(" ", insideWidth*insideHeight-len(things)))
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(inside), func(i, j int) { inside[i], inside[j] = inside[j], inside[i] })

	wall := strings.Repeat("#", insideWidth+2)
	rows := []string{wall}
	for row := range slices.Chunk(inside, insideWidth) {
		rows = append(rows, "#"+string(row)+"#")
	}
	return strings.Join(append(rows, wall), "\n")
}

const everyUpgrade = "push,kick,leap,stomp,mine,decoy,powder,frost,zap"
