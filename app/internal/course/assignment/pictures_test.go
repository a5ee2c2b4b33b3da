package assignment_test

import (
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
)

func TestAPictureShowsOnlyWhatThePlayerSees(t *testing.T) {
	for text, want := range map[string]map[string]int{
		"board=@*..R/...../.....": {"player": 1, "robot": 1, "scrap": 1},
		"par=5&robots=4":          {"player": 1, "robot": 4},
		"size=50x50&seed=1":       {"player": 1},
		"game=rogue&seed=1":       {"player": 1, "stairs": 0},
	} {
		task, err := assignment.ParseTask(1, text, games)
		if err != nil {
			t.Fatal(err)
		}
		pictures := assignment.Pictures{}
		picture := pictures.Of(task)
		got := map[string]int{}
		for _, piece := range picture.Pieces {
			got[piece.Class[strings.LastIndex(piece.Class, "-")+1:]]++
		}
		if task.Link.Record.Game.Name() == "rogue" && got["unseen"] == 0 {
			t.Errorf("%s shows all of %v", text, got)
		}
		for kind, count := range want {
			if got[kind] != count || pictures.Of(task) != picture {
				t.Errorf("%s shows %v, want %v", text, got, want)
			}
		}
	}
}
