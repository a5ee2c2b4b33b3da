package builder_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/pagetest"
	"robotworld/engine"
)

// A result belongs to its task and its student, whatever the teacher has since done.
// The model knows nothing of IDs or keys: it numbers the tasks as the teacher makes them.

// board is one task of one assignment, with one par. Its par is 0 if all students share it.
type board struct{ task, par int }

// A task of code has one of these in the place of a par.
const (
	step = -1 - iota
	ownExercise
)

// code has the link of each, and a program that passes it.
var code = map[int]struct{ link, program string }{
	step:        {"workshop=creatures-1", "class Rabbit:\n    def decide(self, view):\n        return (0, 0)\n"},
	ownExercise: {openHunt + "&file=hunt", hunter},
}

// edition is an assignment as it was given out.
type edition struct {
	fragment string
	boards   []board
}

// win is what a browser knows of a student's work.
type win struct {
	device  *pagetest.Browser
	student string
	board   board
}

type class struct {
	t      *testing.T
	random *rand.Rand

	teacher *pagetest.Tab
	draft   []board
	made    int       // tasks so far
	course  int       // which assignment the draft is; a copy is the next
	given   []edition // of all the assignments
	newest  map[int]edition
	courses map[board]int

	devices []*pagetest.Browser
	wins    map[win]bool
}

const (
	sharedBoard = "seed=9"
	ownBoards   = "par=2&robots=2&size=5x5" // these are quick to find
)

func pick[T any](c *class, choices ...T) T { return choices[c.random.IntN(len(choices))] }

func TestATaskCountsExactlyIfThatStudentWonIt(t *testing.T) {
	const histories, steps = 18, 36
	for seed := range histories {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			c := newClass(t, seed)
			for range steps {
				teach := pick(c, c.edit, c.edit, c.edit, c.giveOut, c.giveOut)
				study := pick(c, c.play, c.play, c.play, c.play, c.carry, c.markAny)
				pick(c, teach, study)()
				if t.Failed() {
					return
				}
			}
			c.giveOut()
			for _, e := range c.given {
				c.mark(c.visitAs("ana", e, seed%len(c.devices)))
			}
		})
	}
}

// newClass begins with a link that has no IDs, one that has some, or the empty builder.
func newClass(t *testing.T, seed int) *class {
	c := &class{t: t, random: rand.New(rand.NewPCG(uint64(seed), 1))}
	c.newest = map[int]edition{}
	c.courses = map[board]int{}
	c.wins = map[win]bool{}
	c.devices = []*pagetest.Browser{pagetest.NewBrowser(t), pagetest.NewBrowser(t)}
	own := url.QueryEscape(ownBoards)
	shared := url.QueryEscape(sharedBoard)
	written := []string{
		fmt.Sprintf("assignment=A&task1=%s&task2=%[1]s&task3=%s&task4=%[2]s", own, shared),
		fmt.Sprintf("assignment=A&id=a&task1=%s%%26id%%3Dx&task2=%[1]s&task3=%s&task4=%[2]s%%26id%%3Dy", own, shared),
		"",
	}[seed%3]
	c.teacher = pagetest.Open(t, written)
	c.teacher.Do("assignment")
	if written == "" {
		c.add()
		c.add()
		c.giveOut()
		return c
	}
	c.draft = []board{c.newBoard(2), c.newBoard(2), c.newBoard(0), c.newBoard(0)}
	c.publish(written)
	return c
}

func (c *class) newBoard(par int) board {
	c.made++
	return board{c.made, par}
}

// removedOrNew returns the removed task with that par which was given out last, or else a new one.
func (c *class) removedOrNew(par int) board {
	for _, e := range slices.Backward(c.given) {
		for _, old := range e.boards {
			inDraft := slices.ContainsFunc(c.draft, func(b board) bool { return b.task == old.task })
			if old.par == par && c.courses[old] == c.course && !inDraft {
				return old
			}
		}
	}
	return c.newBoard(par)
}

func (c *class) edit() {
	pick(c, c.add, c.add, c.remove, c.remove, c.move, c.move, c.rename, c.retitle, c.changePar, c.copy, c.reopen)()
}

func (c *class) add() {
	added := c.removedOrNew(pick(c, 0, 2, 2, step, ownExercise))
	c.t.Log("add", added)
	paste(c.teacher, cmp.Or(code[added.par].link, map[int]string{0: sharedBoard, 2: ownBoards}[added.par]))
	if added.par < 0 && slices.ContainsFunc(c.draft, func(b board) bool { return b.par == added.par }) {
		c.teacher.Reads("has it already")
		c.teacher.Do("close")
		return
	}
	c.draft = append(c.draft, added)
}

func (c *class) remove() {
	if len(c.draft) == 1 {
		return
	}
	i := c.random.IntN(len(c.draft))
	c.t.Log("remove", c.draft[i])
	onCard(c.t, c.teacher, i+1, "remove")
	if asks := c.teacher.Shows("confirm"); asks {
		c.teacher.Do("confirm")
	} else if slices.Contains(c.newest[c.course].boards, c.draft[i]) {
		c.t.Error("a task that was given out went with no question")
	}
	c.draft = slices.Delete(c.draft, i, i+1)
}

func (c *class) move() {
	if i := c.random.IntN(len(c.draft)); i > 0 {
		c.t.Log("move up", c.draft[i])
		onCard(c.t, c.teacher, i+1, "move-up")
		c.draft[i-1], c.draft[i] = c.draft[i], c.draft[i-1]
	}
}

func (c *class) rename() {
	c.t.Log("rename")
	c.teacher.Fill("Name", pick(c, "A", "B", "", "Week 3!"))
	if c.teacher.Shows("other-assignment") && pick(c, false, false, true) {
		c.t.Log("as a new assignment")
		c.teacher.Do("other-assignment")
		c.beginCourse()
	}
}

func (c *class) retitle() {
	number := strconv.Itoa(1 + c.random.IntN(len(c.draft)))
	c.t.Log("retitle task", number)
	c.teacher.Fill("Task "+number, pick(c, "Easy", "Hard?", ""))
	c.teacher.Fill("Instructions for task "+number, pick(c, "Think.", ""))
	c.teacher.Fill("Weight", pick(c, "1", "3"))
	if c.hasCode() {
		c.teacher.Fill("Design weight", pick(c, "0", "2"))
	}
}

func (c *class) hasCode() bool {
	return slices.ContainsFunc(c.draft, func(b board) bool { return b.par < 0 })
}

func (c *class) changePar() {
	i := c.random.IntN(len(c.draft))
	if c.draft[i].par <= 0 {
		return
	}
	c.draft[i].par = pick(c, 2, 3)
	c.t.Log("change par", c.draft[i])
	onCard(c.t, c.teacher, i+1, "change-own")
	c.teacher.Enter("Par", strconv.Itoa(c.draft[i].par))
}

func (c *class) copy() {
	c.t.Log("copy")
	c.teacher.Do("copy-assignment")
	c.beginCourse()
}

func (c *class) beginCourse() {
	c.course++
	for i, old := range c.draft {
		c.draft[i] = c.newBoard(old.par)
	}
}

// reopen goes on after a reload, or from the link in a new tab.
func (c *class) reopen() {
	newest, wasGiven := c.newest[c.course]
	if !wasGiven || pick(c, true, false) {
		c.t.Log("reload")
		c.teacher.Reload()
		return
	}
	c.t.Log("go on from the link")
	c.teacher = c.teacher.Browser.Open(newest.fragment)
	c.teacher.Do("assignment")
	if c.teacher.Shows("take-tasks") && pick(c, true, false) {
		c.t.Log("with its tasks")
		c.teacher.Do("take-tasks")
		c.draft = slices.Clone(newest.boards)
	}
}

func (c *class) giveOut() {
	c.teacher.Do("give-out")
	if c.teacher.Shows("confirm") {
		c.teacher.Do("confirm")
	}
	c.publish(fragmentOf(c.teacher.Field("Link for your students").Value))
	c.teacher.Do("close")
}

func (c *class) publish(fragment string) {
	c.t.Log("give out", c.draft, fragment)
	if a := parse(c.t, c.teacher, fragment); a.HasCode() != c.hasCode() || a.Design > 0 && !a.HasCode() {
		c.t.Error("the code, or the weight of its design, is out of place")
	}
	e := edition{fragment, slices.Clone(c.draft)}
	c.given = append(c.given, e)
	c.newest[c.course] = e
	for _, b := range e.boards {
		c.courses[b] = c.course
	}
}

// visit is one student with one edition on one device.
type visit struct {
	*pagetest.Tab
	student string
	edition edition
}

func (v visit) address() string { return v.edition.fragment + "&open=0&student=" + v.student }

func (v visit) win(b board) win { return win{v.Browser, v.student, b} }

// visit opens the list of any edition, and checks what it shows as done.
func (c *class) visit() visit {
	latest := c.given[len(c.given)-1]
	return c.visitAs(pick(c, "ana", "ana", "bo"), pick(c, latest, pick(c, c.given...)), c.random.IntN(len(c.devices)))
}

func (c *class) visitAs(student string, e edition, device int) visit {
	v := visit{student: student, edition: e}
	c.t.Log(v.student, "opens", v.edition.boards, "on device", device)
	v.Tab = c.devices[device].Open(v.address())
	c.expectList(v)
	return v
}

func (c *class) expectList(v visit) {
	var statuses []string
	for _, b := range v.edition.boards {
		statuses = append(statuses, map[bool]string{true: "won", false: "open"}[c.wins[v.win(b)]])
	}
	v.ExpectTasks(strings.Join(statuses, " "))
}

func (c *class) play() {
	v := c.visit()
	i := c.random.IntN(len(v.edition.boards))
	if won := v.win(v.edition.boards[i]); !c.wins[won] {
		c.t.Log("and wins", won.board)
		v.OpenTask(i + 1)
		if won.board.par < 0 {
			v.Pick("mine.py", code[won.board.par].program)
			v.Do("check-code")
		} else {
			v.Win()
		}
		c.wins[won] = true
	}
}

// carry opens a hand-in link on any device, which then knows all the work that the first one did.
func (c *class) carry() {
	from := c.visit()
	to := from
	device := c.random.IntN(len(c.devices))
	c.t.Log("and carries the work to device", device)
	to.Tab = c.devices[device].Open(fragmentOf(from.HandIn()))
	to.Go(to.address())
	for b, course := range c.courses {
		if course == c.courses[from.edition.boards[0]] && c.wins[from.win(b)] {
			c.wins[to.win(b)] = true
		}
	}
	c.expectList(to)
}

func (c *class) markAny() { c.mark(c.visit()) }

// mark marks a hand-in against the newest edition of every assignment.
func (c *class) mark(v visit) {
	games := v.Browser.Games
	work, err := assignment.ReadHandIn(v.HandIn(), games)
	if err != nil {
		c.t.Fatal(err)
	}
	for course, newest := range c.newest {
		set := parse(c.t, v.Tab, newest.fragment)
		marks, _ := assignment.NewJudge(games).MarkWork(set, work, engine.Unpaced)
		answers, _ := coding.Unpack(work.Code)
		for i, b := range newest.boards {
			want := c.wins[v.win(b)] && course == c.courses[v.edition.boards[0]]
			if task := set.Tasks[i]; task.IsCode() { // whether marking runs it is tested there
				marks[i].Done = answers[set.Key(task)].Passed == task.GoalID()
			}
			if marks[i].Done != want {
				c.t.Errorf("%v of %v is marked %q", b, newest.boards, marks[i].Text())
			}
		}
	}
}
