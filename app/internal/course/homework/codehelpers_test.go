package homework_test

import (
	"crypto/sha256"
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
	"robotworld/web/python"
)

const (
	step1 = "workshop=robotwars-1"
	step2 = "workshop=robotwars-2"
	// standStill is a teacher's own exercise, which is quick to check. stays passes it.
	standStill = "workshop=own&goal=survive&n=1&board1=@...../....../...*../.....R"
	stays      = "class Player:\n    def move(self, view):\n        return (0, 0)\n"
	broken     = "class Game(\n"
)

// wholeGame passes every step of Build RobotWars.
func wholeGame(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../../../engine/exercises/game/testdata/sets.py")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// signed makes a text that does what another does, and can be told from it.
func signed(text, words string) string { return text + "# by " + words + "." }

var (
	signature = regexp.MustCompile(`# by [\w ]*\.`)
	replies   = map[[sha256.Size]byte][]byte{} // by all that was asked before
)

// rememberingPython runs each program only once, however it is signed. So a model can afford many checks.
type rememberingPython struct {
	asked   [sha256.Size]byte
	unsent  [][]byte
	process *python.Process
}

func (p *rememberingPython) Exchange(request []byte) (reply []byte, err error) {
	request = signature.ReplaceAll(request, nil)
	p.asked = sha256.Sum256(slices.Concat(p.asked[:], request))
	p.unsent = append(p.unsent, request)
	if reply, known := replies[p.asked]; known {
		return reply, nil
	}
	if p.process == nil {
		p.process, err = python.Start()
	}
	for ; len(p.unsent) > 0 && err == nil; p.unsent = p.unsent[1:] {
		reply, err = p.process.Exchange(p.unsent[0])
	}
	replies[p.asked] = reply
	return reply, err
}

func (p *rememberingPython) Close() {
	if p.process != nil {
		p.process.Close()
	}
}

func withPython(t *testing.T) *pagetest.Browser {
	t.Helper()
	browser := pagetest.NewBrowser(t)
	browser.StartPython = func() pagetest.Interpreter { return &rememberingPython{} }
	return browser
}

func editorOf(tab *pagetest.Tab) view.Element {
	for _, element := range pagetest.Parts[view.Element](tab) {
		if element.Tag == "code-editor" {
			return element
		}
	}
	return view.Element{}
}

type editorState struct{ File, Code string }

func inEditor(t *testing.T, tab *pagetest.Tab) (state editorState) {
	t.Helper()
	editor := editorOf(tab)
	if err := json.Unmarshal([]byte(editor.Attributes["state"]), &state); err != nil {
		t.Fatalf("there is no editor in\n%s", tab.Text())
	}
	return state
}

func expectCode(t *testing.T, tab *pagetest.Tab, want string) {
	t.Helper()
	if got := inEditor(t, tab).Code; got != want {
		t.Fatalf("the editor has %q, want %q", ending(got), ending(want))
	}
}

func ending(text string) string { return text[max(0, len(text)-40):] }

func write(tab *pagetest.Tab, text string) {
	editor := editorOf(tab)
	editor.OnEdit(text)
	tab.Browser.Settle()
}

// check puts a text into a task, and presses Check.
func check(tab *pagetest.Tab, task int, text string) {
	openTask(tab, task)
	write(tab, text)
	tab.Do("check-code")
}

func openTask(tab *pagetest.Tab, task int) {
	if tab.Shows("tasks") {
		tab.Do("tasks")
	}
	tab.OpenTask(task)
}

func answersIn(t *testing.T, code string) coding.Answers {
	t.Helper()
	answers, err := coding.Unpack(code)
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

// answerTo returns what the hand-in has for a task of the open edition.
func answerTo(t *testing.T, tab *pagetest.Tab, number int) coding.Answer {
	t.Helper()
	work := handedIn(t, tab)
	task, _ := work.Assignment.Task(number)
	return answersIn(t, work.Code)[work.Assignment.Key(task)]
}

// textOf returns the file that an answer is about. Only Build RobotWars is ever imported.
func textOf(answer coding.Answer) string {
	for name, text := range answer.Files {
		if name != "robotwars.py" {
			return text
		}
	}
	return answer.Files["robotwars.py"]
}

func expectAnswers(t *testing.T, tab *pagetest.Tab, want ...string) {
	t.Helper()
	for i, text := range want {
		if got := textOf(answerTo(t, tab, i+1)); got != text {
			t.Errorf("task %d is handed in with %q, want %q", i+1, ending(got), ending(text))
		}
	}
}

// earlierVersions returns the texts that the open task has on offer.
func earlierVersions(tab *pagetest.Tab) (texts []string) {
	tab.Do("versions")
	for _, button := range pagetest.Parts[view.Command](tab) {
		if button.Action != "version" {
			continue
		}
		button.Run()
		for _, element := range pagetest.Parts[view.Element](tab) {
			if element.Tag == "pre" && element.Attributes["data-output"] == "" {
				texts = append(texts, element.Parts[0].(view.Element).Text)
			}
		}
	}
	tab.Page.Dialogs.Pop()
	return texts
}

func renamed(link, name string) string {
	return strings.Replace(link, "assignment=A", "assignment="+name, 1)
}
