package assignment_test

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/engine"
)

// These boards have been handed out. If this test fails, mend the change.
func TestOwnBoardsNeverChange(t *testing.T) {
	for _, c := range []struct{ link, seed string }{
		{"assignment=Week+3&task1=seed%3D9&task2=par%3D6%26robots%3D4&student=ana17", "vb0dsttwl7qo-9"},
		{"assignment=Week+3&task2=par%3D6%26robots%3D4&student=Bo+N%C3%BA%C3%B1ez", "1amp6e3tirmad-7"},
		{"assignment=Week+4&task2=par%3D6%26robots%3D4&student=ana17", "z1ze4dk4177x-39"},
		{"assignment=Week+3&task1=par%3D6%26robots%3D4&task2=par%3D6%26robots%3D4&student=ana17", "1g2g7qrh8p95-3"},
		{"assignment=&task2=par%3D12%26walls%3D6%26fast%3D1%26size%3D14x10&student=1", "1m0ltmk1vdgic-57"},
		{"assignment=Any&task2=robots%3D5&student=ana17", "2iz03hqwbjfv7-1"},
		{"assignment=Deep&task2=game%3Drogue%26v%3D1&student=ana17", "brbg27sr4zi8-1"},
		{"assignment=Far&task2=game%3Drun&student=ana17", "2495kujc03a1x-1"},
	} {
		a, student := parse(t, c.link)
		task, _ := a.Task(2)
		if record := startOf(t, a, task, student).Link.Record; record.Seed != c.seed || record.Version != 1 {
			t.Errorf("%s: want %s, got seed %s of version %d", c.link, c.seed, record.Seed, record.Version)
		}
	}
}

func TestOwnBoardsHaveExactlyTheirParAndDiffer(t *testing.T) {
	boards := map[string]bool{}
	for par := 2; par <= 10; par++ {
		a, _ := parse(t, fmt.Sprintf("assignment=A&task1=par%%3D%d", par))
		for student := range 12 {
			world := open(t, startOf(t, a, a.Tasks[0], strconv.Itoa(student)).Link.Record).Start().World
			if found, _ := games[0].Assess(world, engine.Unpaced); found.Par != par {
				t.Errorf("student %d has par %d, want %d", student, found.Par, par)
			}
			boards[fmt.Sprint(world.Symbols())] = true
		}
	}
	if len(boards) != 9*12 {
		t.Errorf("only %d different boards", len(boards))
	}
}

func TestCheck(t *testing.T) {
	for text, want := range map[string]string{
		"par=6&robots=4": "", "par=10": "", "par=2": "", "par=1&robots=2": "",
		"par=11&size=14x14": "", "par=12&size=20x20&robots=5": "",
		"par=6&mode=coop": "", "seed=9&within=0": "", "game=run&reach=4": "", "game=rogue": "",
		"par=11":                      "no board with par 11",
		"par=5&robots=1&scrap=0":      "no board with par 5",
		"par=3&size=80x80&robots=200": "no board with par 3",
		"par=4&mode=versus":           "versus game has no par",
		"par=4&size=3x3&robots=20":    "do not fit",
		"board=R../.@./...&within=1":  "no known par",
		"board=.../.@./...":           "no robot",
		"game=run&wave=5&reach=5":     "begins in wave 5",
	} {
		task, err := assignment.ParseTask(1, text, games)
		if err != nil {
			t.Fatal(text, err)
		}
		_, err = assignment.NewJudge(games).Check(task, engine.Unpaced)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestASearchCanBeCalledOff(t *testing.T) {
	a, _ := parse(t, "assignment=A&task1=par%3D20")
	stop := errors.New("stop")
	_, err := assignment.NewJudge(games).Start(a, a.Tasks[0], "ana", func(_, _ int) error { return stop })
	if !errors.Is(err, stop) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkOwnBoard(b *testing.B) {
	for _, text := range []string{"par=6&robots=4", "par=10", "par=12&size=20x20&robots=5"} {
		b.Run(text, func(b *testing.B) {
			a, _ := assignment.Read(engine.Fields{"task1": text}, games)
			for student := 0; b.Loop(); student++ {
				startOf(b, a, a.Tasks[0], strconv.Itoa(student))
			}
		})
	}
}
