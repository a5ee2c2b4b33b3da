package main

import (
	"strings"
	"testing"
	"time"

	"robotworld/engine/exercises/courses"
	"robotworld/web/check/report"
	"robotworld/web/check/work"
)

func TestRightJavaPassesWithEveryKindOfQuestion(t *testing.T) {
	const line = "robotwars-3 robotwars-5 creatures-5 creatures-9 creatures-12 creatures-13 players-3 players-7"
	expect(t, checkerIn(t, ".", append(strings.Fields(line), "testdata/java")...), allPassed, "8 of 8 steps passed")
}

func TestJavaIsReadAsItWasSavedAndMayPrintAnything(t *testing.T) {
	const noise = `static { System.out.print("é"); new Thread(() -> { while (true) try {
		System.out.write(255); System.out.flush(); Thread.sleep(20); } catch (Exception e) {} }).start(); }`
	inPackage := func(name string) string {
		return "package hw.one; " + strings.ReplaceAll(read(t, "testdata/java/"+name+".java"), "Robot", "Robé")
	}
	game := strings.Replace(inPackage("Game"), "private char mover", noise+"\u00a0private char mover", 1)
	folder := folderWith(t, map[string]string{
		"homework (1).java": strings.NewReplacer("\n", "\r\n", "é", "\xe9", "\u00a0", "\xa0").Replace(game),
		"helpers.java":      "\ufeff" + inPackage("Board"),
		"Robot.java":        inPackage("Robot"),
		"Game.java":         "package hw.one; public class Game { an older try",
	})
	expect(t, checkerIn(t, folder, "robotwars-1", "homework (1).java"), allPassed, "| é")
}

func TestACompileErrorNamesItsFileAndLine(t *testing.T) {
	folder := folderWith(t, map[string]string{
		"Game.java":  "public class Game {\n  Board board;\n}\n",
		"Board.java": "class Board {\n  int width = 3;\n  int height = tall;\n  String row = 1;\n}\n",
	})
	expect(t, checkerIn(t, folder, "robotwars-1", "."), notPassed, "robotwars-1 error", "cannot compile",
		"Board.java:3: int height = tall; error: cannot find symbol symbol: variable tall", "Board.java:4: incompatible")
}

func TestEachWayInWhichJavaGoesWrongIsNamed(t *testing.T) {
	c := newChecker(work.Path{Name: "testdata/wrong/Game.java"}, "", 0, t.TempDir())
	step, _, _ := courses.Find("robotwars-1")
	for mistake, words := range map[string][]string{
		"refusal":  {"failed", "returned `false`, but it should return `true`", "Yours Right"},
		"null":     {"failed", "`rows` returned `null`"},
		"static":   {"error", "Game.java:10:", "NumberFormatException"},
		"index":    {"error", "Game.java:28:", "IndexOutOfBoundsException", "&case="},
		"keyboard": {"error", "Game.java:29:", "nobody types"},
		"exit":     {"error", "Game.java:30:", "ends the whole program"},
		"depth":    {"stopped", "Game.java:38:", "keeps calling itself"},
		"memory":   {"stopped", "Game.java:32:", "used up its memory"},
		"hang":     {"stopped", "Game.java:33:", "no answer in 2 seconds", "&case="},
	} {
		t.Setenv("MISTAKE", mistake)
		c.timeout = 2 * time.Minute
		if mistake == "hang" {
			c.timeout = 2 * time.Second
		}
		outcome, err := c.check(t.Context(), step)
		if err != nil {
			t.Fatal(err)
		}
		expectWords(t, report.Style{}.Text(outcome), words...)
	}
}
