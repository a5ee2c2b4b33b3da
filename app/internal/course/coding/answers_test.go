package coding_test

import (
	"reflect"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
)

func TestOfJoinedPacksAPassCountsAndThenTheLatest(t *testing.T) {
	first := coding.Answers{"a": {At: 1, Passed: "goal"}, "b": {At: 1}}
	second := coding.Answers{"a": {At: 2}, "b": {At: 2, Files: map[string]string{"b.py": "é = '<&>'"}}}
	want := coding.Answers{"a": first["a"], "b": second["b"]}
	for _, packs := range [][]string{{first.Pack(), second.Pack()}, {second.Pack(), first.Pack(), second.Pack()}} {
		got, err := coding.Unpack(strings.Join(packs, assignment.PackSeparator))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, %v", got, err)
		}
	}
}

func TestCodeThatIsGarbledOrPastTheLimitIsRefused(t *testing.T) {
	tiny := coding.Answers{"a": {At: 1}}.Pack()
	large := coding.Answers{"a": {Files: map[string]string{"a.py": strings.Repeat("#", 1<<20)}}}.Pack()
	for code, want := range map[string]string{
		tiny[:len(tiny)/2]: "cannot be read",
		strings.Repeat(tiny+assignment.PackSeparator, 2000): "limit of 16 MiB",
		strings.Repeat(large+assignment.PackSeparator, 17):  "limit of 16 MiB",
	} {
		if _, err := coding.Unpack(code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s gives %v, want %q", code, err, want)
		}
	}
}
