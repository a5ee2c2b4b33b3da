package robots

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/stable"
)

// The link keys of a setup, besides [engine.BoardKey] and the names of custom robots.
const (
	SizeKey     = "size"
	RobotsKey   = "robots"
	DiagonalKey = "diagonal"
	FastKey     = "fast"
	ScrapKey    = "scrap"
	WallsKey    = "walls"
	PortalsKey  = "portals"
	ModeKey     = "mode"
)

// Setup picks the game's keys out of a link and gives each value one spelling.
// Beside a board, only the mode counts.
func (r rules) Setup(link engine.Fields) engine.Fields {
	if board, drawn := link.Lookup(engine.BoardKey); drawn {
		return r.boardSetup(board, link[ModeKey])
	}
	if plan, err := r.readPlan(link); err == nil {
		return plan.fields(r.defaults)
	}
	setup := engine.Fields{}
	for _, key := range r.setupKeys() {
		if link[key] != "" {
			setup[key] = link[key]
		}
	}
	return setup
}

func (r rules) setupKeys() []string {
	return slices.AppendSeq(r.customKeys(), maps.Keys(r.defaults.allFields()))
}

// maxCount is the most of anything that the largest board could hold.
const maxCount = grid.MaxSide * grid.MaxSide

// read changes the settings that a link names, apart from the portals.
func (s *Settings) read(link engine.Fields) error {
	var modeErr error
	s.Mode, modeErr = readMode(link[ModeKey], s.Mode)
	return cmp.Or(
		s.readSize(link[SizeKey]),
		modeErr,
		readCount(link, RobotsKey, &s.Robots),
		readCount(link, DiagonalKey, &s.Diagonal),
		readCount(link, FastKey, &s.Fast),
		readCount(link, ScrapKey, &s.Scrap),
		readCount(link, WallsKey, &s.Walls))
}

// Fields returns the settings as a link's keys, less those at their defaults.
func (s Settings) Fields() engine.Fields { return s.changesFrom(Classic()) }

func (s Settings) changesFrom(defaults Settings) engine.Fields {
	fields := s.allFields()
	usual := defaults.allFields()
	maps.DeleteFunc(fields, func(key, value string) bool { return value == "" || value == usual[key] })
	return fields
}

func (s Settings) allFields() engine.Fields {
	return engine.Fields{
		SizeKey:     strconv.Itoa(s.Width) + "x" + strconv.Itoa(s.Height),
		RobotsKey:   strconv.Itoa(s.Robots),
		DiagonalKey: strconv.Itoa(s.Diagonal),
		FastKey:     strconv.Itoa(s.Fast),
		ScrapKey:    strconv.Itoa(s.Scrap),
		WallsKey:    strconv.Itoa(s.Walls),
		PortalsKey:  s.Portals,
		ModeKey:     string(s.Mode),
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
	s.Width = size.X
	s.Height = size.Y
	return grid.CheckSize(size.X, size.Y)
}

func readCount(link engine.Fields, key string, into *int) error {
	if tidy(link[key]) == "" {
		return nil
	}
	count, ok := readNumber(link[key])
	if !ok {
		const message = "the count of %s needs a whole number, from 0 to as many as fit on the board, not %s"
		return fmt.Errorf(message, key, engine.Quote(link[key]))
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

func readMode(text string, fallback Mode) (Mode, error) {
	switch mode := Mode(strings.ReplaceAll(tidy(text), "-", "")); {
	case tidy(text) == "":
		return fallback, nil
	case mode == Solo, mode == Coop, mode == Versus:
		return mode, nil
	default:
		return "", fmt.Errorf("there is no mode %s; choose solo, coop or versus", engine.Quote(text))
	}
}

const inCorners = "corners"

// portalPlan is a value of the portals key that has been read.
type portalPlan struct {
	fixed    []grid.Point
	random   int
	spelling string // the one way that links write this plan
}

func (p portalPlan) count() int { return len(p.fixed) + p.random }

func readPortals(text string, width, height int) (portalPlan, error) {
	if text == inCorners {
		right := width - 1
		bottom := height - 1
		corners := []grid.Point{grid.Pt(0, 0), grid.Pt(right, 0), grid.Pt(0, bottom), grid.Pt(right, bottom)}
		return portalPlan{fixed: corners, spelling: inCorners}, nil
	}
	if count, ok := readNumber(text); ok {
		return portalPlan{random: count, spelling: strconv.Itoa(count)}, nil
	}
	return readPortalSquares(text, width, height)
}

func readPortalSquares(text string, width, height int) (portalPlan, error) {
	var squares []grid.Point
	for name := range strings.SplitSeq(text, ",") {
		p, ok := readPair(name, ".")
		if !ok {
			const choices = "“corners”, a count that fits on the board, or squares such as 2.3,8.8"
			return portalPlan{}, fmt.Errorf("portals needs %s, not %s", choices, engine.Quote(text))
		}
		if p.X >= width || p.Y >= height {
			const message = "the portal at %s is off the board, whose squares run from 0.0 to %d.%d"
			return portalPlan{}, fmt.Errorf(message, engine.Quote(name), width-1, height-1)
		}
		squares = append(squares, p)
	}
	stable.Sort(squares, readingOrder)
	squares = slices.Compact(squares)
	names := make([]string, len(squares))
	for i, p := range squares {
		names[i] = fmt.Sprintf("%d.%d", p.X, p.Y)
	}
	return portalPlan{fixed: squares, spelling: strings.Join(names, ",")}, nil
}
