package display

import (
	"fmt"
	"slices"
	"strings"

	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// mostSpoken is how many squares of a picture are named for a screen reader.
const mostSpoken = 24

var (
	classCell = slices.Index(scene.CellNames[:], "class")
	labelCell = slices.Index(scene.CellNames[:], "aria-label")
)

// Scene returns a board with its marks.
func Scene(board exercises.Board) *scene.Scene {
	picture := scene.New(board.Game, board.Squares)
	for _, at := range board.Marked {
		picture.Mark(at, scene.Goal)
		picture.Focus = at
	}
	return picture
}

// Frame is the room for a board. Its styles size the squares, and draw any pieces that the page's games lack.
func Frame(picture *scene.Scene, table view.Part) view.Part {
	size := fmt.Sprintf("--columns:%d;--rows:%d", picture.Squares.Width(), picture.Squares.Height())
	return view.Element{
		Tag: "div", Class: "board-room " + gameClasses(picture), Attributes: map[string]string{"style": size},
		Parts: []view.Part{view.NewBox("frame", table), Words("style", "", scene.SymbolStyles(picture.Game))},
	}
}

func gameClasses(picture *scene.Scene) string {
	classes := "game-" + picture.Game.Name()
	if base := picture.Game.BaseGame(); base != nil {
		classes += " game-" + base.Name()
	}
	return classes
}

// Boards shows boards as pictures, each under its title. Keep the result: it is drawn only once.
func Boards(boards []exercises.Board) view.Part {
	if len(boards) == 0 {
		return nil
	}
	var figures []view.Part
	var columns, rows int
	for _, board := range boards {
		figures = append(figures, view.Element{Tag: "figure", Parts: []view.Part{
			Words("figcaption", "", board.Title), Picture(board),
		}})
		columns = max(columns, board.Squares.Width())
		rows = max(rows, board.Squares.Height())
	}
	sizes := fmt.Sprintf("--count:%d;--pairs:%d;--columns:%d;--rows:%d", len(boards), (len(boards)+1)/2, columns, rows)
	all := view.Element{Tag: "div", Class: "boards", Attributes: map[string]string{"style": sizes}, Parts: figures}
	return &view.Fixed{Box: view.NewBox("room-for-boards", all)}
}

// Picture shows a board that cannot be played on.
func Picture(board exercises.Board) view.Part {
	picture := Scene(board)
	rows := make([]view.Part, board.Squares.Height())
	for y := range rows {
		cells := make([]view.Part, board.Squares.Width())
		for x := range cells {
			cells[x] = view.Element{Tag: "td", Class: picture.Cell(grid.Pt(x, y))[classCell]}
		}
		rows[y] = view.Element{Tag: "tr", Parts: cells}
	}
	return Frame(picture, view.Element{
		Tag: "table", Class: "board " + scene.LayerClass("floor", board.Game, "floor"),
		Attributes: map[string]string{"role": "img", "aria-label": describe(board, picture)},
		Parts:      []view.Part{view.Element{Tag: "tbody", Parts: rows}},
	})
}

// describe names the marked squares, and then the pieces.
func describe(board exercises.Board, picture *scene.Scene) string {
	var marked, pieces []string
	for at, square := range board.Squares.All() {
		switch {
		case slices.Contains(board.Marked, at):
			marked = append(marked, "Marked: "+picture.Cell(at)[labelCell]+".")
		case square.Kinds != "" && square.Top() != "wall":
			pieces = append(pieces, view.Capital(picture.Cell(at)[labelCell])+".")
		}
	}
	squares := slices.Concat(marked, pieces)
	if len(squares) > mostSpoken {
		squares = append(squares[:mostSpoken], fmt.Sprintf("And %d more.", len(squares)-mostSpoken))
	}
	size := fmt.Sprintf("A board of %d by %d.", board.Squares.Width(), board.Squares.Height())
	return strings.Join(append([]string{size}, squares...), " ")
}
