package homework_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
	"robotworld/engine"
)

// history plays random edits, devices, tabs and links, and knows what each should have come to.
// Every task has the same board, so nothing but its ID can keep a result with it.
type history struct {
	*rand.Rand
	t        *testing.T
	tasks    []string // the IDs in the teacher's newest edition
	made     int      // how many tasks there have ever been
	editions []string
	devices  []*device
	links    []sentLink
}

// doneTask is a task that a student has done.
type doneTask struct{ student, task string }

type device struct {
	tab     *pagetest.Tab
	student string
	knows   map[doneTask]bool
}

type sentLink struct {
	address, student string
	has              map[doneTask]bool
}

func (h *history) edit() {
	switch at := h.IntN(max(1, len(h.tasks))); {
	case len(h.tasks) < 2 || h.IntN(3) == 0:
		h.made++
		h.tasks = slices.Insert(h.tasks, at, "t"+strconv.Itoa(h.made))
	case h.IntN(2) == 0:
		h.tasks = slices.Delete(h.tasks, at, at+1)
	default:
		h.Shuffle(len(h.tasks), func(i, j int) { h.tasks[i], h.tasks[j] = h.tasks[j], h.tasks[i] })
	}
	h.editions = append(h.editions, edition(h.tasks, fmt.Sprint("Name", h.IntN(3))))
}

func edition(ids []string, name string) string {
	var tasks []string
	for _, id := range ids {
		tasks = append(tasks, walled+"&id="+id)
	}
	return set(tasks...) + "&id=k&assignment=" + name
}

func (h *history) openEdition(d *device) {
	d.student = []string{"ana", "bo"}[h.IntN(2)]
	d.tab.Close()
	d.tab = d.tab.Browser.Open(h.editions[h.IntN(len(h.editions))] + "&student=" + d.student)
}

func (h *history) openHandIn(d *device) {
	sent := h.links[h.IntN(len(h.links))]
	d.student = sent.student
	d.tab.Go(fragmentOf(sent.address))
	maps.Copy(d.knows, sent.has)
}

// play makes some moves of a new try at any task.
func (h *history) play(d *device, keys string) {
	tasks := handedIn(h.t, d.tab).Assignment.Tasks
	task := tasks[h.IntN(len(tasks))]
	d.tab.OpenTask(task.Number)
	d.tab.Do("restart")
	d.tab.Type(keys)
	if d.tab.Hook("status") == string(engine.Won) {
		d.knows[doneTask{d.student, task.ID}] = true
	}
}

// carry leaves a try half played. It goes on from there on a new device, and can be resumed from Saved games.
func (h *history) carry(d *device) {
	moves := strings.Repeat("5", h.IntN(4)) + "2"
	h.play(d, moves)
	open := d.tab.Link(d.tab.Fragment()).Get(engine.OpenKey)
	pagetest.Open(h.t, fragmentOf(d.tab.HandIn())+"&open="+open).Sees(walled + "&moves=" + moves)
	d.tab.Reload()
	d.tab.Sees(walled + "&moves=" + moves)

	d.tab.Go("seed=1")
	d.tab.OpenSaved("ID " + d.student)
}

// playWithFullStorage wins while nothing can be saved, and reloads before there is room again.
func (h *history) playWithFullStorage(d *device) {
	browser := d.tab.Browser
	browser.Local.Error = saves.ErrFull
	browser.WriteError = saves.ErrFull
	h.play(d, "28")
	browser.Local.Error = nil
	browser.WriteError = nil
	d.tab.Reload()
}

// handIn marks a device's link against every task that there has ever been.
func (h *history) handIn(d *device) {
	d.tab.Reads("Your ID: " + d.student)
	var ids []string
	for i := range h.made {
		ids = append(ids, "t"+strconv.Itoa(i+1))
	}
	games := d.tab.Browser.Games
	all, _, _ := assignment.Parse(edition(ids, "All"), games)
	marks, err := assignment.NewJudge(games).MarkWork(all, handedIn(h.t, d.tab), engine.Unpaced)
	if err != nil || len(marks) != len(ids) {
		h.t.Fatal(marks, err)
	}
	sent := sentLink{d.tab.HandIn(), d.student, map[doneTask]bool{}}
	for i, id := range ids {
		result := doneTask{d.student, id}
		if marks[i].Done != d.knows[result] {
			h.t.Fatalf("%v is marked %q, but the device knows it as done: %v", result, marks[i].Text(), d.knows[result])
		}
		if marks[i].Done {
			sent.has[result] = true
		}
	}
	h.links = append(h.links, sent)
}

func (h *history) step() {
	d := h.devices[h.IntN(len(h.devices))]
	switch h.IntN(8) {
	case 0:
		h.edit()
	case 1, 2:
		h.openEdition(d)
	case 3:
		h.openHandIn(d)
	case 4:
		h.carry(d)
	case 5:
		h.playWithFullStorage(d)
	default:
		h.play(d, []string{"28", "528", "44", "555"}[h.IntN(4)])
	}
	h.handIn(d)
}

func TestAHandInHasJustTheWinsThatItsBrowserKnowsOfItsStudent(t *testing.T) {
	for seed := range uint64(15) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			h := &history{Rand: rand.New(rand.NewPCG(seed, 1)), t: t}
			h.edit()
			for range 2 {
				d := &device{tab: pagetest.Open(t, "seed=1"), knows: map[doneTask]bool{}}
				h.devices = append(h.devices, d)
				h.openEdition(d)
				h.handIn(d)
			}
			for range 50 {
				h.step()
			}
		})
	}
}
