package homework_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
	"robotworld/engine"
)

// codeTasks are all that a week's assignment has in any edition, by their IDs. Tasks a and b share a file.
var codeTasks = map[string]string{"a": step1, "b": step2, "c": standStill}

// codeHistory is [history] for code, over two weeks. Each text is signed with its student and its moment.
type codeHistory struct {
	*rand.Rand
	t       *testing.T
	now     int
	devices []*codeDevice
	links   []codeLink
}

type sitting struct{ student, week string }

// place is where a text is kept: as a file, or as the pass of a task.
type place struct {
	sitting
	file, task string
}

type written struct {
	text   string
	at     int
	passed int // when, in the place of a pass
}

type knowledge map[place]written

func (k knowledge) learn(other knowledge) {
	for at, next := range other {
		if last := k[at]; next.passed > last.passed || next.passed == last.passed && next.at > last.at {
			k[at] = next
		}
	}
}

type codeDevice struct {
	sitting
	tab   *pagetest.Tab
	knows knowledge
}

type codeLink struct {
	sitting
	address string
	has     knowledge
}

func (s sitting) fileOf(task string) place {
	return place{sitting: s, file: strings.Replace(task, "b", "a", 1)}
}
func (s sitting) passOf(task string) place { return place{sitting: s, task: task} }

func codeEdition(week string, ids ...string) string {
	tasks := []string{walled}
	for _, id := range ids {
		tasks = append(tasks, codeTasks[id]+"&id="+id)
	}
	return set(tasks...) + "&id=" + week
}

func (h *codeHistory) openEdition(d *codeDevice) {
	d.sitting = sitting{[]string{"ana", "bo"}[h.IntN(2)], []string{"one", "two"}[h.IntN(2)]}
	ids := [][]string{{"a", "b", "c"}, {"c", "b"}, {"a"}}[h.IntN(3)]
	d.tab.Close()
	d.tab = d.tab.Browser.Open(codeEdition(d.week, ids...) + "&student=" + d.student)
}

func (h *codeHistory) openHandIn(d *codeDevice) {
	sent := h.links[h.IntN(len(h.links))]
	d.sitting = sent.sitting
	d.tab.Go(fragmentOf(sent.address))
	d.knows.learn(sent.has)
}

// openTask holds the law that a task shows its student's newest file, or else that of the other week.
func (h *codeHistory) openTask(d *codeDevice) (id string) {
	tasks := handedIn(h.t, d.tab).Assignment.Tasks[1:]
	task := tasks[h.IntN(len(tasks))]
	openTask(d.tab, task.Number)
	here := d.fileOf(task.ID)
	for at, other := range d.knows {
		if _, has := d.knows[here]; !has && at.student == d.student && at.file == here.file && task.ID != "c" {
			d.knows[here] = other
		}
	}
	if file, has := d.knows[here]; has {
		expectCode(h.t, d.tab, file.text)
	}
	for _, text := range append(earlierVersions(d.tab), inEditor(h.t, d.tab).Code) {
		if by := signature.FindString(text); by != "" && !strings.Contains(by, d.student) {
			h.t.Fatalf("%s is shown code %s", d.student, by)
		}
	}
	return task.ID
}

// work writes new code, which may pass.
func (h *codeHistory) work(d *codeDevice) {
	id := h.openTask(d)
	passes := h.IntN(3) == 0
	text := broken
	if passes {
		text = map[bool]string{true: stays, false: wholeGame(h.t)}[id == "c"]
	}
	text = signed(text, fmt.Sprint(d.student, " ", h.now))
	write(d.tab, text)
	d.knows[d.fileOf(id)] = written{text: text, at: h.now}
	if passes {
		d.tab.Do("check-code")
		d.knows[d.passOf(id)] = written{text, h.now, h.now}
	}
}

func (h *codeHistory) workWithFullStorage(d *codeDevice) {
	browser := d.tab.Browser
	browser.Local.Error = saves.ErrFull
	browser.WriteError = saves.ErrFull
	h.work(d)
	browser.Local.Error = nil
	browser.WriteError = nil
	d.tab.Reload()
}

func (h *codeHistory) restoreBackup(d *codeDevice) {
	other := h.devices[h.IntN(len(h.devices))]
	backup, err := other.tab.Page.Saves.Backup(engine.Unpaced)
	if err != nil {
		h.t.Fatal(err)
	}
	tab := d.tab.Browser.Open(pagetest.Quiet)
	tab.Do("saved")
	tab.Pick("backup.txt", backup)
	tab.Close()
	d.knows.learn(other.knows)
}

// handIn holds the law that each task of any edition has the code that last passed it, or else the latest.
func (h *codeHistory) handIn(d *codeDevice) {
	ids := slices.Sorted(maps.Keys(codeTasks))
	all, _, _ := assignment.Parse(codeEdition(d.week, ids...), d.tab.Browser.Games)
	answers := answersIn(h.t, handedIn(h.t, d.tab).Code)
	sent := codeLink{d.sitting, d.tab.HandIn(), knowledge{}}
	for _, task := range all.Tasks[1:] {
		want, passed := d.knows[d.passOf(task.ID)]
		if passed {
			sent.has[d.passOf(task.ID)] = want
		} else {
			want = d.knows[d.fileOf(task.ID)]
		}
		sent.has.learn(knowledge{d.fileOf(task.ID): {text: want.text, at: want.at}})
		got := answers[all.Key(task)]
		if textOf(got) != want.text || (got.Passed != "") != passed {
			h.t.Fatalf("%v hands in %q for %s, want %q", d.sitting, ending(textOf(got)), task.ID, ending(want.text))
		}
	}
	h.links = append(h.links, sent)
}

func (h *codeHistory) step() {
	h.now++
	for _, d := range h.devices {
		d.tab.Browser.Sleep(4 * time.Minute)
	}
	d := h.devices[h.IntN(len(h.devices))]
	actions := []func(*codeDevice){
		h.openEdition, h.openEdition, h.openHandIn, h.openHandIn, h.work, h.work, h.work,
		h.workWithFullStorage, h.restoreBackup, func(d *codeDevice) { h.openTask(d) },
	}
	actions[h.IntN(len(actions))](d)
	h.handIn(d)
}

func TestAHandInHasJustTheCodeThatItsBrowserKnowsOfItsStudent(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			h := &codeHistory{Rand: rand.New(rand.NewPCG(seed, 1)), t: t}
			for range 2 {
				d := &codeDevice{tab: withPython(t).Open(codeEdition("one", "a", "b", "c")), knows: knowledge{}}
				d.tab.Go(codeEdition("two", "a", "b", "c"))
				h.devices = append(h.devices, d)
				h.openEdition(d)
				h.handIn(d)
			}
			for range 40 {
				h.step()
			}
		})
	}
}
