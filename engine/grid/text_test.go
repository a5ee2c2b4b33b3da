package grid_test

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
)

const knownSymbols = "@RS#."

// rowsOf writes a board as its rows between bars, so that spaces show.
func rowsOf(symbols grid.Grid[rune]) string {
	_, rows, _ := strings.Cut(grid.WriteText(symbols), "\n")
	return "|" + strings.ReplaceAll(rows, "\n", "|")
}

func expectRead(t *testing.T, data, wantRows string, wantNotices ...string) {
	t.Helper()
	text, err := grid.ReadText(data, knownSymbols)
	if err != nil {
		t.Fatalf("%q is refused: %v", data, err)
	}
	if got := rowsOf(text.Symbols); got != wantRows || !slices.Equal(text.Notices, wantNotices) {
		t.Errorf("%q\nreads as %s %q\n    want %s %q", data, got, text.Notices, wantRows, wantNotices)
	}
}

func inUTF16(order binary.AppendByteOrder) func(string) string {
	return func(text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
}

func replacing(old, with string) func(string) string {
	return func(text string) string { return strings.ReplaceAll(text, old, with) }
}

func between(before, after string) func(string) string {
	return func(text string) string { return before + text + after }
}

func trimRows(text string) string {
	for strings.Contains(text, " \n") {
		text = strings.ReplaceAll(text, " \n", "\n")
	}
	return text
}

// habits are what editors and people do to a file without meaning anything by it.
var habits = map[string]func(string) string{
	"clean":               between("", ""),
	"CRLF":                replacing("\n", "\r\n"),
	"CR":                  replacing("\n", "\r"),
	"CRLF made twice":     replacing("\n", "\r\r\n"),
	"byte-order mark":     between("\ufeff", ""),
	"UTF-16 LE":           inUTF16(binary.LittleEndian),
	"UTF-16 BE":           inUTF16(binary.BigEndian),
	"Windows-1252 spaces": replacing(" ", "\xa0"),
	"no-break spaces":     replacing(" ", "\u00a0"),
	"no last newline":     func(text string) string { return strings.TrimSuffix(text, "\n") },
	"DOS end of file":     between("", "\x1a"),
	"blank lines before":  between("\n  \n", ""),
	"blank lines after":   between("", "\n \t\n\n"),
	"trimmed rows":        trimRows,
	"spaces after rows":   replacing("\n", strings.Repeat(" ", 90)+"\n"),
	"tab after rows":      replacing("\n", "\t\n"),
	"lower case":          strings.ToLower,
	"slashes":             replacing("\n", "/"),
	"slashes in a file":   func(text string) string { return " \n" + strings.ReplaceAll(text, "\n", "/") + "\n \n" },
}

func TestHabitsOfEditorsChangeNothing(t *testing.T) {
	for name, habit := range habits {
		t.Run(name, func(t *testing.T) {
			expectRead(t, habit("5 5\n     \n @ R \n     \n#S   \n     \n"), "|     | @ R |     |#S   |     |")
			expectRead(t, habit("  @ \n    \n#S R\n"), "|  @ |    |#S R|")
		})
	}
}

func TestTitleAboveTheSizeLineIsPassedOver(t *testing.T) {
	for _, title := range []string{
		"Week 3\n", "Week 3\n\n", "# ###\n", "Gr\xfcn \x96 caf\xe9\n", "12/03/2024\n",
		"Week 3\nby Ms Ray\n", strings.Repeat("long ", 30) + "\n",
	} {
		expectRead(t, title+"3 3\n@..\n...\n..R\n", "|@..|...|..R|")
	}
}

func TestSizeLine(t *testing.T) {
	says := func(declared, found string) []string {
		return []string{"The size line says " + declared + ", but the rows make " + found + ". The rows win."}
	}
	for name, c := range map[string]struct {
		data, rows string
		notices    []string
	}{
		"pads short rows":           {data: "4 3\n@\nR.\n#\n", rows: "|@   |R.  |#   |"},
		"pads blank rows":           {data: "3 4\n\n@R\n\n\n", rows: "|   |@R |   |   |"},
		"may have only blank rows":  {data: "3 3\n\n\n\n", rows: "|   |   |   |"},
		"may be spaced freely":      {data: "  3\t 3 \n@\nR\n#\n", rows: "|@  |R  |#  |"},
		"may have a gap below":      {data: "3 3\n\n@..\n...\n..R\n", rows: "|@..|...|..R|"},
		"loses to a long row":       {"3 3\n@\n...R\n#\n", "|@   |...R|#   |", says("3 by 3", "4 by 3")},
		"loses to a further row":    {"3 3\n@\n\n\nR\n", "|@  |   |   |R  |", says("3 by 3", "3 by 4")},
		"loses to missing rows":     {"4 9\n@\n..R\n#\n", "|@   |..R |#   |", says("4 by 9", "4 by 3")},
		"loses to a whole board":    {"9 9\n@..\n...\n..R\n\n\n", "|@..|...|..R|", says("9 by 9", "3 by 3")},
		"loses when it is turned":   {"4 3\n@..\n...\n...\n..R\n", "|@..|...|...|..R|", says("4 by 3", "3 by 4")},
		"keeps blank rows that fit": {"3 3\n\n@..R\n\n", "|    |@..R|    |", says("3 by 3", "4 by 3")},
		"is a row in a board's body": {"###\n#@#\n1 1\n", "|###|#@#|   |",
			[]string{"Unknown symbols were read as empty squares: '1' (2)."}},
	} {
		t.Run(name, func(t *testing.T) { expectRead(t, c.data, c.rows, c.notices...) })
	}
}

func TestUnknownSymbolsAreEmptyAndNamedOnceWithTheirCount(t *testing.T) {
	for data, named := range map[string]string{
		"@§§\n§..\n..R":             "'§' (3)",
		"@\xa7\xa7\n\x80..\n..R":    "'§' (2), '€' (1)",
		"@xX\nx..\n..R":             "'x' (3)",
		"@éÉ\nÉ..\n..R":             "'é' (1), 'É' (2)",
		"@ſ🙂\n\t..\n..R":            `'ſ' (1), '🙂' (1), '\t' (1)`,
		"@//\n/..\n..R":             "'/' (3)",
		"\ufeff@\xa7\xa7\n ..\n..R": "'§' (2)",
	} {
		expectRead(t, data, "|@  | ..|..R|", "Unknown symbols were read as empty squares: "+named+".")
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	const limit = "the limit for width and height is 3 to 80"
	for name, c := range map[string]struct{ data, want string }{
		"nothing":      {"", "the board text has no rows"},
		"blank lines":  {"\n \r\n\t\n", "the board text has no rows"},
		"only slashes": {"///", "the board text has no rows"},
		"only a size":  {"Title\n5 5\n", "the board text has no rows"},
		"too narrow":   {"@R\n..\n..", "the board is 2 by 3, but " + limit},
		"too low":      {"@.R/...", "the board is 3 by 2, but " + limit},
		"too wide": {"\n@\n" + strings.Repeat("#", 81) + "\nR",
			"line 3, column 81: the board is 81 by 3, but " + limit},
		"too high": {strings.Repeat("###\n", 81), "line 81, column 1: the board is 3 by 81, but " + limit},
		"too high for W H": {"3 3\n" + strings.Repeat("###\n", 81),
			"line 82, column 1: the board is 3 by 81, but " + limit},
		"huge size line":   {"Title\n99999 99999\n@.R", "line 2: the board is 99999 by 99999, but " + limit},
		"overflowing size": {strings.Repeat("9", 30) + " 3\n@.R", limit},
		"too much text":    {"@..\n...\n..R" + strings.Repeat("\n", grid.MaxTextBytes), "limit of 64 KiB"},
		"unmarked UTF-16":  {inUTF16(binary.LittleEndian)("@..\n...\n..R")[2:], "UTF-16 without its mark"},
		"a picture":        {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not plain text"},
	} {
		if _, err := grid.ReadText(c.data, knownSymbols); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestBoardAtTheLimitsIsRead(t *testing.T) {
	data := strings.Repeat(strings.Repeat("#", grid.MaxSide)+"\n", grid.MaxSide)
	text, err := grid.ReadText(data+strings.Repeat(" ", grid.MaxTextBytes-len(data)), knownSymbols)
	if err != nil || !grid.Equal(text.Symbols, grid.Filled(80, 80, '#')) {
		t.Errorf("got %d by %d, %v", text.Symbols.Width(), text.Symbols.Height(), err)
	}
}

func TestOversizedTextIsRefusedBeforeItIsDecoded(t *testing.T) {
	data := strings.Repeat("\xff", grid.MaxTextBytes+1)
	if allocations := testing.AllocsPerRun(1, func() { _, _ = grid.ReadText(data, knownSymbols) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestWhereCountsTheLinesOfTheFile(t *testing.T) {
	text, err := grid.ReadText("\r\nTitle\r\n3 3\r\n...\r\n..@\r\n...\r\n", knownSymbols)
	if got := text.Where(grid.Pt(2, 1)); err != nil || got != "line 5, column 3" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestWrittenBoardReadsBackWhateverIsDoneToIt(t *testing.T) {
	enginetest.FixSeed(t)
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(grid.MinSide, 6)
		board := grid.Map(grid.New[rune](side.Draw(t, "width"), side.Draw(t, "height")), func(grid.Point, rune) rune {
			return rapid.SampledFrom([]rune("      "+knownSymbols)).Draw(t, "symbol")
		})
		for name, habit := range habits {
			text, err := grid.ReadText(habit(grid.WriteText(board)), knownSymbols)
			if err != nil || text.Notices != nil || !grid.Equal(text.Symbols, board) {
				t.Fatalf("%s: %s came back as %s, %q, %v", name, rowsOf(board), rowsOf(text.Symbols), text.Notices, err)
			}
		}
	})
}

func FuzzReadText(f *testing.F) {
	for _, habit := range habits {
		f.Add(habit("Title\n4 3\n@ §\n\n#S R\n"))
	}
	samples := []string{
		"", "3 3", "9 9/@../...//", "3 3\n\n\n\n@....\n", "\xff\xfe\x00\xd8@",
		"80 80\n@", "RobotWorld rules 2/3 3/@",
	}
	for _, data := range samples {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		text, err := grid.ReadText(data, knownSymbols)
		if err != nil {
			if strings.Contains(err.Error(), "%!") {
				t.Fatalf("refused without a cause: %v", err)
			}
			return
		}
		again, err := grid.ReadText(grid.WriteText(text.Symbols), knownSymbols)
		if err != nil || again.Notices != nil || !grid.Equal(again.Symbols, text.Symbols) {
			t.Fatalf("%s came back as %s, %q, %v", rowsOf(text.Symbols), rowsOf(again.Symbols), again.Notices, err)
		}
	})
}
