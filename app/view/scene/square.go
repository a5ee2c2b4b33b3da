package scene

import (
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

type markStyle struct{ class, spoken string }

// markStyles gives each mark, in the order of their bits, its class and its spoken name.
var markStyles = [...]markStyle{
	{"reach", ""}, {"fatal", "fatal"}, {"hint", "hint"}, {"goal", ""}, {"cursor", ""},
	{"mover", "to move"}, {"wrecked", ""}, {"blast", ""}, {"struck", ""}, {"warp", ""}, {"aim", ""},
	{"threat", "threatened"}, {"hostile", ""}, {"idle", "not acting"},
	{"fallen", "lost here"}, {"culprit", "struck from here"}, {"decisive", "decided here"},
}

func (m SquareMarks) styles(yield func(markStyle) bool) {
	for bit := 0; m>>bit != 0; bit++ {
		if m&(1<<bit) != 0 && !yield(markStyles[bit]) {
			return
		}
	}
}

// Cell is a square as the page has it: a value for each of the attributes in [CellNames].
// A square has no child elements: the style sheet draws its layers. "" is absent.
type Cell [len(CellNames)]string

// CellNames are the HTML attributes that a square may have.
var CellNames = [...]string{
	"data-end", "data-threat", "data-hostile", "data-x", "data-y", "data-kind", "data-hp", "data-hint", "data-aim",
	"class", "aria-label", "style", "id",
}

// Cell returns how a square is written in the page.
func (s *Scene) Cell(at grid.Point) Cell {
	content := s.Squares.At(at)
	overlay := s.overlays.of(at)
	var hp, id string
	if content.MaxHP > 0 {
		hp = strconv.Itoa(content.HP)
	}
	if overlay.Marks&Cursor != 0 {
		id = squareID(at)
	}
	hook := func(mark SquareMarks) string {
		if overlay.Marks&mark == 0 {
			return ""
		}
		return "true"
	}
	return Cell{
		partInTheEnd(overlay.Marks),
		hook(Threat), hook(Hostile), strconv.Itoa(at.X), strconv.Itoa(at.Y), content.Kinds, hp, hook(Hint), hook(Aim),
		s.class(s.drawn().At(at), overlay), s.label(at, content, overlay.Marks), overlay.motion.style(), id,
	}
}

// partInTheEnd is the value of data-end.
func partInTheEnd(marks SquareMarks) string {
	switch {
	case marks&Fallen != 0:
		return "fallen"
	case marks&Culprit != 0:
		return "culprit"
	case marks&Decisive != 0:
		return "decisive"
	default:
		return ""
	}
}

func squareID(at grid.Point) string { return "square-" + strconv.Itoa(at.X) + "-" + strconv.Itoa(at.Y) }

// label names the square in words: "rabbit, carrot, column 4, row 2".
func (s *Scene) label(at grid.Point, content engine.Square, marks SquareMarks) string {
	words := make([]string, 0, 4)
	for name := range strings.FieldsSeq(content.Kinds) {
		words = append(words, s.labelOf(name))
	}
	if content.Kinds == "" {
		words = append(words, "empty")
	}
	for mark := range marks.styles {
		if mark.spoken != "" {
			words = append(words, mark.spoken)
		}
	}
	return strings.Join(append(words, at.Place()), ", ")
}

// labelOf returns what a person calls a kind.
func (s *Scene) labelOf(name string) string {
	if s.kinds == nil {
		s.kinds = engine.AllKinds(s.Game)
	}
	for i := range s.kinds {
		if s.kinds[i].Name == name {
			return s.kinds[i].Label
		}
	}
	return ""
}

func (s *Scene) class(content engine.Square, overlay Overlay) string {
	classes := make([]string, 0, 8)
	add := func(class string, when bool) {
		if when {
			classes = append(classes, class)
		}
	}
	addLayer := func(layer, kind string) {
		if kind != "" {
			classes = append(classes, LayerClass(layer, s.Game, kind))
		}
	}
	top, rest, _ := strings.Cut(content.Kinds, " ")
	under, _, _ := strings.Cut(rest, " ")
	if overlay.Cover != "" && overlay.Cover != top {
		under = top
		top = overlay.Cover
		classes = append(classes, "covered")
	}
	if overlay.arrow != "" {
		classes = append(classes, "arrow", "arrow-"+overlay.arrow)
	}
	addLayer("top", top)
	addLayer("under", under)
	addLayer("ghost", overlay.Ghost+overlay.motion.departed) // at most one of them is set
	add("departed", overlay.motion.departed != "")
	if overlay.motion.class != "" && top != "" {
		classes = append(classes, overlay.motion.class, "toward-"+grid.Point{}.Toward(overlay.motion.offset).Digit())
	}
	add("odd", overlay.motion.odd)
	add("remembered", content.Remembered)
	if content.HP < content.MaxHP {
		classes = append(classes, "hurt", "tenths-"+strconv.Itoa(10*max(0, content.HP)/content.MaxHP))
	}
	for mark := range overlay.Marks.styles {
		classes = append(classes, mark.class)
	}
	return strings.Join(classes, " ")
}
