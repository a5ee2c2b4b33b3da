package play_test

import (
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/engine/grid"
)

func squares(numbers ...int) (points []grid.Point) {
	for i := 0; i < len(numbers); i += 2 {
		points = append(points, grid.Pt(numbers[i], numbers[i+1]))
	}
	return points
}

func TestEveryEndingShowsItsCauseOnTheBoard(t *testing.T) {
	const rogue = "game=rogue&board="
	for name, c := range map[string]struct {
		link                               string
		fallen, culprits, arrows, decisive []grid.Point
		words                              string
	}{
		"caught by two": {
			link: "board=R.R/.@./...&moves=5", fallen: squares(1, 1),
			culprits: squares(0, 0, 2, 0), arrows: squares(0, 0, 2, 0),
			words: "The end came at column 2, row 2. The robot struck from column 1, row 1.",
		},
		"into scrap": {link: "board=@*R/.../...&moves=6", fallen: squares(1, 0), arrows: squares(0, 0)},
		"last crash": {link: "board=@*.R/..../....&moves=55", decisive: squares(1, 0)},
		"second player": {
			link: "mode=versus&board=@..../...../...PR&moves=55", fallen: squares(3, 2),
			culprits: squares(3, 1), arrows: squares(3, 1),
		},
		"fatal wait": {
			link: "game=run&board=@...R/...../.....&moves=w", fallen: squares(0, 0),
			culprits: squares(1, 0), arrows: squares(1, 0),
		},
		"bomber": {
			link: "game=run&board=@*B../...../....R&moves=5", fallen: squares(0, 0),
			culprits: squares(1, 0), arrows: squares(1, 0), words: "The bomber struck from column 2, row 1.",
		},
		"spider": {
			link: rogue + "@S%23/%23%23%23/A%23*&v=2&moves=55555555", fallen: squares(0, 0),
			culprits: squares(1, 0), arrows: squares(1, 0), words: "The spider struck from column 2, row 1.",
		},
		"escape": {link: rogue + "@A*/%23%23%23/%23%23%23&moves=6ga6", decisive: squares(2, 0)},
	} {
		t.Run(name, func(t *testing.T) {
			tab := pagetest.Open(t, c.link)
			tab.ExpectMarked("fallen", c.fallen...)
			tab.ExpectMarked("culprit", c.culprits...)
			tab.ExpectMarked("arrow", c.arrows...)
			tab.ExpectMarked("decisive", c.decisive...)
			tab.Reads(c.words)

			tab.Do("replay")
			tab.ExpectMarked("fallen", c.fallen...)
			tab.ExpectMarked("decisive", c.decisive...)
			tab.Press("Home")
			for _, mark := range []string{"fallen", "culprit", "arrow", "decisive"} {
				tab.ExpectMarked(mark)
			}
		})
	}
}
