package grid_test

import (
	"strings"
	"testing"

	"robotworld/engine/grid"
)

func TestVersionLineIsReadInEveryFormOfTheText(t *testing.T) {
	const rows = "@ A\n # \nC *"
	want, _ := grid.ReadText(rows, "@A#C*")
	for name, form := range map[string]struct {
		text     string
		firstRow string
	}{
		"plain":            {"RobotWorld rules 2\n" + rows, "line 2"},
		"size line":        {"RobotWorld rules 2\n3 3\n" + rows, "line 3"},
		"title of symbols": {"RobotWorld rules 2\nA CAC\n3 3\n" + rows, "line 4"},
		"title first":      {"Not RobotWorld rules 2 yet\nRobotWorld rules 2\n3 3\n" + rows, "line 4"},
		"typed loosely":    {"\n  robotworld\u00a0RULES\t02 \n\n" + rows, "line 4"},
		"Windows":          {"\ufeff" + strings.ReplaceAll("RobotWorld rules 2\n"+rows+"\n", "\n", "\r\n"), "line 2"},
		"UTF-16": {"\xff\xfe" + strings.Join(strings.Split("RobotWorld rules 2\n"+rows, ""), "\x00") + "\x00",
			"line 2"},
		"one line":       {"RobotWorld rules 2/3 3/@ A/ # /C *", "line 3"},
		"above one line": {"RobotWorld rules 2\n@ A/ # /C *\n", "line 1"},
	} {
		text, err := grid.ReadText(form.text, "@A#C*")
		if err != nil || !grid.Equal(text.Symbols, want.Symbols) || text.Notices != nil {
			t.Errorf("%s is read as %v (%v)", name, text, err)
		}
		if got := text.Where(grid.Pt(0, 0)); got != form.firstRow+", column 1" {
			t.Errorf("%s begins at %s, want %s", name, got, form.firstRow)
		}
		if got := grid.Version(form.text); got != 2 {
			t.Errorf("%s is version %d, want 2", name, got)
		}
	}
}

func TestATitleIsNoVersionLine(t *testing.T) {
	titles := []string{
		"", "Version 2", "v=2", "Rules 2", "RobotWorld 2", "RobotWorld rules",
		"RobotWorld rules OK", "RobotWorld rules 2 me", "RobotWorld rules -2",
	}
	for _, title := range titles {
		if got := grid.Version(title + "\n3 3\n@..\n...\n..R"); got != 1 {
			t.Errorf("under %q the board is version %d, want 1", title, got)
		}
	}
}

func TestVersionLineIsReadBack(t *testing.T) {
	for _, version := range []int{1, 2, 12} {
		if got := grid.Version(grid.VersionLine(version) + "@..\n...\n..R"); got != version {
			t.Errorf("version %d is read back as %d", version, got)
		}
	}
}
