package robots

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// maxCount is the most of anything that the largest board could hold.
const maxCount = grid.MaxSide * grid.MaxSide

// Settings describe a board to deal at random.
type Settings struct {
	Width, Height          int
	Robots, Diagonal, Fast int // how many of each type
	Scrap, Walls           int
	Portals                string // "corners", a count, or squares such as "2.3,8.8"
	Mode                   Mode
}

// Classic returns the settings of a link that names none.
func Classic() Settings {
	return Settings{Width: 12, Height: 12, Robots: 3, Scrap: 3, Portals: inCorners, Mode: Solo}
}

// ReadSettings reads a link's dealing keys. It refuses, with the cause, a value
// that cannot be read and settings that cannot be dealt.
func ReadSettings(link engine.Fields) (Settings, error) { return Game{}.ReadSettings(link) }

// read changes the settings that a link names, apart from the portals.
func (s *Settings) read(link engine.Fields) error {
	var modeErr error
	s.Mode, modeErr = readMode(link["mode"], s.Mode)
	return cmp.Or(s.readSize(link["size"]), modeErr,
		readCount(link, "robots", &s.Robots), readCount(link, "diagonal", &s.Diagonal), readCount(link, "fast", &s.Fast),
		readCount(link, "scrap", &s.Scrap), readCount(link, "walls", &s.Walls))
}

// Fields returns the settings as a link's keys, less those at their defaults.
func (s Settings) Fields() engine.Fields { return s.changesFrom(Classic()) }

func (s Settings) changesFrom(defaults Settings) engine.Fields {
	fields, usual := s.allFields(), defaults.allFields()
	maps.DeleteFunc(fields, func(key, value string) bool { return value == "" || value == usual[key] })
	return fields
}

func (s Settings) allFields() engine.Fields {
	return engine.Fields{
		"size":     strconv.Itoa(s.Width) + "x" + strconv.Itoa(s.Height),
		"robots":   strconv.Itoa(s.Robots),
		"diagonal": strconv.Itoa(s.Diagonal),
		"fast":     strconv.Itoa(s.Fast),
		"scrap":    strconv.Itoa(s.Scrap),
		"walls":    strconv.Itoa(s.Walls),
		"portals":  s.Portals,
		"mode":     string(s.Mode),
	}
}

func (s *Settings) readSize(text string) error {
	if tidy(text) == "" {
		return nil
	}
	size, ok := readPair(strings.NewReplacer("×", "x", "*", "x").Replace(tidy(text)), "x")
	if !ok {
		return fmt.Errorf("the size needs a width and a height within the limit of %d to %d, such as 12x12, not %s",
			grid.MinSide, grid.MaxSide, engine.Quote(text))
	}
	s.Width, s.Height = size.X, size.Y
	return grid.CheckSize(size.X, size.Y)
}

func readCount(link engine.Fields, key string, into *int) error {
	if tidy(link[key]) == "" {
		return nil
	}
	count, ok := readNumber(link[key])
	if !ok {
		return fmt.Errorf("the count of %s needs a whole number, from 0 to as many as fit on the board, not %s", key, engine.Quote(link[key]))
	}
	*into = count
	return nil
}

func readPair(text, separator string) (pair grid.Point, ok bool) {
	first, second, _ := strings.Cut(text, separator)
	x, xOK := readNumber(first)
	y, yOK := readNumber(second)
	return grid.Pt(x, y), xOK && yOK
}

func readNumber(text string) (n int, ok bool) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	return n, err == nil && 0 <= n && n <= maxCount
}

func tidy(value string) string { return strings.ToLower(strings.TrimSpace(value)) }
