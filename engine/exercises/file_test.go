package exercises_test

import (
	"slices"
	"testing"

	"robotworld/engine/exercises"
)

func TestFileIsListedWithEachImportOnce(t *testing.T) {
	game := &exercises.File{Name: "game.py"}
	tools := &exercises.File{Name: "tools.py", Imports: []*exercises.File{game}}
	player := &exercises.File{Name: "player.py", Imports: []*exercises.File{tools, game}}
	if got, want := player.WithImports(), []*exercises.File{player, tools, game}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
