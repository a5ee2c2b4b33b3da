package grid

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Limits on every board.
const (
	MinSide      = 3        // fewest columns or rows
	MaxSide      = 80       // most columns or rows
	MaxTextBytes = 64 << 10 // longest board text or file
)

// Empty is the symbol of a square with nothing on it.
const Empty = ' '

// ErrTextTooLong refuses board text past [MaxTextBytes].
var ErrTextTooLong = errors.New("the board text is larger than the limit of 64 KiB")

var errNotText = errors.New("this is not plain text, or it is UTF-16 without its mark; save the board as UTF-8 text")

// Text is board text that has been read.
type Text struct {
	// Symbols has, on each square, one of the known symbols or [Empty].
	Symbols Grid[rune]
	// Notices say what was assumed in order to read the text.
	Notices []string

	firstLine int
}

// Where names the place of square p in the text: "line 3, column 1".
func (t Text) Where(p Point) string {
	return fmt.Sprintf("line %d, column %d", t.firstLine+p.Y, p.X+1)
}

// ReadText reads a board with one character a square and one line a row, from
// the bytes of a file or a link. known lists the game's symbols, with letters
// in upper case. What a symbol means, and how many are allowed, is the game's affair.
// So is the line that [Version] reads, which is passed over.
func ReadText(data, known string) (Text, error) {
	if len(data) > MaxTextBytes {
		return Text{}, ErrTextTooLong
	}
	decoded, _ := cutVersionLine(Decode(data))
	if strings.ContainsRune(decoded, 0) {
		return Text{}, errNotText
	}
	lines := splitLines(decoded)
	start, size, declared := findSizeLine(lines, known)
	if declared {
		if err := CheckSize(size.X, size.Y); err != nil {
			return Text{}, fmt.Errorf("line %d: %w", start, err)
		}
	}
	first, end := symbolLines(lines, start)
	if first == end && (!declared || len(lines)-start < size.Y) {
		return Text{}, errors.New("the board text has no rows")
	}

	found := Pt(longest(lines[first:end]), end-first)
	var text Text
	switch {
	case !declared:
		size = found
	case found.X <= size.X && found.Y <= size.Y && size.Y <= len(lines)-start:
		// Blank lines above the symbols are rows as far as there is room for them.
		first = max(start, end-size.Y)
	default:
		if !isWholeBoard(lines[first:end]) {
			first, found = overrule(size, found, start, first, len(lines))
		}
		text.Notices = append(text.Notices, fmt.Sprintf(
			"The size line says %d by %d, but the rows make %d by %d. The rows win.", size.X, size.Y, found.X, found.Y))
		size = found
	}
	text.firstLine = first + 1
	rows := lines[first : first+size.Y]
	if err := text.checkRows(rows, size); err != nil {
		return Text{}, err
	}
	text.fill(rows, size, known)
	return text, nil
}

// isWholeBoard reports whether rows need no padding to make a board.
func isWholeBoard(rows [][]rune) bool {
	width := longest(rows)
	hasShortRow := slices.ContainsFunc(rows, func(row []rune) bool { return len(row) < width })
	return min(width, len(rows)) >= MinSide && !hasShortRow
}

// overrule settles a size line that ragged rows contradict. On an axis where they
// fit it, short and blank rows are still padded.
func overrule(declared, found Point, start, first, lineCount int) (firstRow int, size Point) {
	size = Pt(max(declared.X, found.X), found.Y)
	if found.Y > declared.Y {
		return first, size
	}
	size.Y = min(declared.Y, lineCount-start)
	return max(start, first+found.Y-size.Y), size
}

// CheckSize refuses a width or height outside the limits.
func CheckSize(width, height int) error {
	if min(width, height) < MinSide || max(width, height) > MaxSide {
		const message = "the board is %d by %d, but the limit for width and height is %d to %d"
		return fmt.Errorf(message, width, height, MinSide, MaxSide)
	}
	return nil
}

// WriteText writes a board so that [ReadText] gives the same squares back.
func WriteText(symbols Grid[rune]) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d %d\n", symbols.Width(), symbols.Height())
	for y := range symbols.Height() {
		text.WriteString(string(symbols.Row(y)) + "\n")
	}
	return text.String()
}

// splitLines returns the lines with plain spaces, and none at their ends.
func splitLines(text string) [][]rune {
	separator := "\n"
	// Blank lines around a single line are an editor's habit and do not count.
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		for line := range strings.SplitSeq(text, "\n") {
			if strings.Contains(line, "/") {
				text = line
				separator = "/"
			}
		}
	}
	var lines [][]rune
	for line := range strings.SplitSeq(strings.TrimSuffix(text, separator), separator) {
		lines = append(lines, []rune(strings.Map(plainSpace, strings.TrimRightFunc(line, unicode.IsSpace))))
	}
	return lines
}

// plainSpace leaves a tab alone: how many squares it spans cannot be known, so
// it is reported as an unknown symbol.
func plainSpace(r rune) rune {
	if unicode.Is(unicode.Zs, r) {
		return Empty
	}
	return r
}

// findSizeLine looks for a "W H" line that has only title lines above it, and
// returns the index of the line that follows.
func findSizeLine(lines [][]rune, known string) (next int, size Point, ok bool) {
	titles := 0
	for i, line := range lines {
		if size, ok := readSizeLine(string(line)); ok {
			return i + 1, size, true
		}
		if len(line) > 0 {
			titles++
		}
		// The first line may say anything, but a later one of symbols alone is a row.
		if titles > 1 && len(line) > 0 && strings.Trim(strings.ToUpper(string(line)), known+" ") == "" {
			break
		}
	}
	return 0, Point{}, false
}

func readSizeLine(line string) (size Point, ok bool) {
	words := strings.Fields(line)
	if len(words) != 2 {
		return Point{}, false
	}
	width, isWidth := ReadNumber(words[0])
	height, isHeight := ReadNumber(words[1])
	return Pt(width, height), isWidth && isHeight
}

// ReadNumber reads a word of digits and nothing else. A number that is too large gives the largest int, which is
// past any limit. The error of [strconv.Atoi] cannot tell this: it reports an overflow before a later letter.
func ReadNumber(word string) (n int, ok bool) {
	if word == "" || strings.Trim(word, "0123456789") != "" {
		return 0, false
	}
	n, _ = strconv.Atoi(word) // digits can only fail by overflow
	return n, true
}

// symbolLines returns the span of lines from start on without its blank outer lines.
func symbolLines(lines [][]rune, start int) (first, end int) {
	first = start
	end = len(lines)
	for first < end && len(lines[end-1]) == 0 {
		end--
	}
	for first < end && len(lines[first]) == 0 {
		first++
	}
	return first, end
}

func longest(lines [][]rune) (width int) {
	for _, line := range lines {
		width = max(width, len(line))
	}
	return width
}

func (t Text) checkRows(rows [][]rune, size Point) error {
	err := CheckSize(size.X, size.Y)
	if y := slices.IndexFunc(rows, func(row []rune) bool { return len(row) > MaxSide }); y >= 0 {
		return fmt.Errorf("%s: %w", t.Where(Pt(MaxSide, y)), err)
	}
	if size.Y > MaxSide {
		return fmt.Errorf("%s: %w", t.Where(Pt(0, MaxSide)), err)
	}
	return err
}

// fill sets the squares, and notes each unknown symbol once with its count.
func (t *Text) fill(rows [][]rune, size Point, known string) {
	t.Symbols = Filled(size.X, size.Y, Empty)
	var unknown []rune // as first written
	counts := map[rune]int{}
	for y, row := range rows {
		for x, written := range row {
			symbol := upper(written)
			if symbol == Empty || strings.ContainsRune(known, symbol) {
				t.Symbols.Set(Pt(x, y), symbol)
				continue
			}
			counts[symbol]++
			if counts[symbol] == 1 {
				unknown = append(unknown, written)
			}
		}
	}
	var named []string
	for _, written := range unknown {
		named = append(named, fmt.Sprintf("%s (%d)", strconv.QuoteRune(written), counts[upper(written)]))
	}
	if named != nil {
		t.Notices = append(t.Notices, "Unknown symbols were read as empty squares: "+strings.Join(named, ", ")+".")
	}
}

// upper keeps to ASCII, since Unicode would make a spider of the long s.
func upper(symbol rune) rune {
	if symbol > unicode.MaxASCII {
		return symbol
	}
	return unicode.ToUpper(symbol)
}
