package homework_test

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/pagetest"
	"robotworld/engine/enginetest"
)

// The packages that the teacher may upload, by their tasks' IDs.
var uploads = [][]int{{1, 2}, {1, 2, 3}, {3, 1}, {2, 3, 4, 1}}

// codeTask is the ID of the one that is done by writing code.
const codeTask = 3

func packageOf(ids ...int) string {
	var tasks []string
	for _, id := range ids {
		task := walled
		if id == codeTask {
			task = standStill
		}
		tasks = append(tasks, task+"&id="+strconv.Itoa(id))
	}
	return set(tasks...)
}

// try does the task with a number in a package, or fails at it.
func try(tab *pagetest.Tab, ids []int, number int, succeeds bool) {
	switch isCode := ids[number-1] == codeTask; {
	case isCode && succeeds:
		check(tab, number, stays)
	case isCode:
		check(tab, number, broken)
	case succeeds:
		play(tab, number, "28")
	default:
		play(tab, number, "44")
	}
}

var (
	stampInRecord = regexp.MustCompile(`stamp:(\w+);`)
	claimsToHave  = regexp.MustCompile(`platform ha[sd] a grade of ([\d.]+)%`)
	claimsToSend  = regexp.MustCompile(`Sent to the course platform: ([\d.]+)%`)
)

// course is one student's history with a package, and what the test knows of it.
type course struct {
	t        *rapid.T
	platform *pagetest.Platform
	upload   []int
	keys     map[int]string // of the tasks in a record
	devices  []*pagetest.Browser
	visits   []*visit
	wins     []gradedWin
}

// visit is an entry that is still open.
type visit struct {
	*pagetest.Tab
	tasks    []int
	stamp    string // "" if none had reached the platform
	preview  bool
	atLaunch map[string]string
	usedAt   time.Time
	hidden   bool
	silent   bool // it may write nothing more
	writes   int  // up to the last step
}

// gradedWin is a win in a real entry.
type gradedWin struct {
	task   int
	stamp  string
	device *pagetest.Browser
}

func TestNoHistoryLowersOrInventsAGrade(t *testing.T) {
	enginetest.FixSeed(t)
	rapid.Check(t, func(r *rapid.T) {
		c := newCourse(t, r)
		r.Repeat(map[string]func(*rapid.T){
			"":              c.checkLaws,
			"enter":         c.enter,
			"enter again":   c.enterAgain,
			"leave":         c.onVisit(c.leave),
			"win":           c.onVisit(c.win),
			"win more":      c.onVisit(c.win),
			"lose":          c.onVisit(c.lose),
			"finish":        c.onVisit(c.finish),
			"hide or show":  c.onVisit(c.hideOrShow),
			"away and back": c.onVisit(func(v *visit) { v.Page.Closing() }),
			"reload frame":  c.onVisit(c.reloadFrame),
			"network":       c.onVisit(c.switchNetwork),
			"server":        c.changeServer,
			"wait":          c.wait,
			"upload":        c.uploadAnother,
			"clear":         c.clear,
			"play the file": c.playTheFile,
		})
	})
}

func newCourse(t *testing.T, r *rapid.T) *course {
	t.Helper()
	c := &course{t: r, platform: pagetest.NewPlatform("ana17"), upload: uploads[0], keys: map[int]string{}}
	c.platform.Habits = pagetest.Habits{
		GradesAtEnd: c.oneIn(3), GradesAtFinish: c.oneIn(3), DropsLateScores: c.oneIn(3), SendsWholeCopy: c.oneIn(3),
		OneSession: c.oneIn(3), OddSpelling: c.oneIn(3), RefusesRecord: c.oneIn(6), NoObjectives: c.oneIn(6),
	}
	for seed := range uint64(2) {
		device := withPython(t)
		device.CarriesAll = true
		device.Seed(seed)
		c.devices = append(c.devices, device)
	}
	all, _, err := assignment.Parse(packageOf(1, 2, 3, 4), c.devices[0].Games)
	if err != nil {
		t.Fatal(err)
	}
	for _, task := range all.Tasks {
		c.keys[task.Number] = all.Key(task)
	}
	return c
}

func (c *course) oneIn(n int) bool { return rapid.IntRange(1, n).Draw(c.t, "chance") == n }

func (c *course) anyDevice() *pagetest.Browser {
	return c.devices[rapid.IntRange(0, len(c.devices)-1).Draw(c.t, "device")]
}

func (c *course) anyTask(v *visit) int { return rapid.IntRange(1, len(v.tasks)).Draw(c.t, "task") }

func (c *course) onVisit(act func(*visit)) func(*rapid.T) {
	return func(r *rapid.T) {
		if len(c.visits) == 0 {
			c.enter(r)
			return
		}
		act(c.visits[rapid.IntRange(0, len(c.visits)-1).Draw(r, "visit")])
	}
}

func (c *course) serverWorks() bool { return !c.platform.Refusing && !c.platform.Losing }

func (c *course) dropsScores() bool { return c.platform.DropsLateScores && c.platform.Ended() }

func (c *course) score() float64 { return pagetest.Number(c.platform.Record[score]) }

func (v *visit) launchScore() float64 { return pagetest.Number(v.atLaunch[score]) }

func (v *visit) warns() bool { return v.Page.View().Notices.Texts != nil }

func (v *visit) gradeFor(done func(task int) bool) float64 {
	tasks := slices.Repeat([]assignment.Task{{Weight: 1}}, len(v.tasks))
	return assignment.Grade(tasks, 100, func(i int) bool { return done(v.tasks[i]) })
}

func (c *course) hasMark(values map[string]string, task int) bool {
	return strings.Contains(values[record], c.keys[task]+":done=")
}

// proven is the grade that the record and the visit's browser prove.
func (c *course) proven(v *visit) float64 {
	return v.gradeFor(func(task int) bool {
		wonHere := v.stamp != "" && slices.Contains(c.wins, gradedWin{task, v.stamp, v.Browser})
		return wonHere || c.hasMark(v.atLaunch, task)
	})
}

// earned is the grade for all that was won in the visit's attempt, or in one that the test cannot tell from it.
func (c *course) earned(v *visit) float64 {
	return v.gradeFor(func(task int) bool {
		return slices.ContainsFunc(c.wins, func(w gradedWin) bool {
			return w.task == task && (w.stamp == v.stamp || w.stamp == "" || v.stamp == "")
		})
	})
}

func (c *course) enter(*rapid.T) {
	const mostVisits = 4
	if len(c.visits) == mostVisits {
		c.leave(c.visits[0])
	}
	c.enterOn(c.anyDevice(), c.oneIn(5))
}

func (c *course) enterAgain(r *rapid.T) {
	c.onVisit(func(v *visit) {
		c.leave(v)
		c.enterOn(v.Browser, false)
	})(r)
}

// enterOn holds the law that every entry mends the grade, or says that it may not have.
func (c *course) enterOn(device *pagetest.Browser, preview bool) {
	c.platform.Preview = preview
	v := &visit{tasks: c.upload, preview: preview, atLaunch: maps.Clone(c.platform.Record), usedAt: device.Time}
	drops := c.dropsScores()
	v.Tab = enter(device, packageOf(c.upload...), c.platform)
	c.visits = append(c.visits, v)
	kept := c.platform.Record[record] + c.platform.Record["cmi.core.lesson_location"]
	if found := stampInRecord.FindStringSubmatch(kept); found != nil {
		v.stamp = found[1]
	}
	isMended := max(0, c.score()) >= c.proven(v) || drops && v.warns()
	if !preview && c.serverWorks() && !isMended {
		c.t.Fatalf("the entry leaves %v, though %v is proven", c.score(), c.proven(v))
	}
}

func (c *course) leave(v *visit) {
	c.platform.Closing = c.oneIn(2)
	leave(v.Tab)
	c.platform.Closing = false
	c.checkWrites(v)
	c.visits = slices.DeleteFunc(c.visits, func(other *visit) bool { return other == v })
}

// reloadFrame gives a visit a new page, which is held to the same laws as if it were the old one.
func (c *course) reloadFrame(v *visit) {
	if c.platform.OneSession { // the new page would find no platform
		return
	}
	if !c.oneIn(4) { // or else it has crashed
		v.Page.Closing()
	}
	v.Browser.Settle()
	if c.oneIn(3) {
		c.pass(time.Hour)
	}
	v.Browser.Site.Packed = packageOf(v.tasks...) + inPackage
	v.ReloadFrame()
}

func (c *course) use(v *visit) {
	if v.hidden {
		c.hideOrShow(v)
	}
	v.Press("Shift")
	v.usedAt = v.Browser.Time
}

// win holds the law that a better grade arrives, or else the student is told.
func (c *course) win(v *visit) {
	c.use(v)
	task := c.anyTask(v)
	before, _ := v.PlatformCopy()
	mayGetLost := c.platform.Losing || c.dropsScores() && v.atLaunch[status] != "completed"
	try(v.Tab, v.tasks, task, true)
	if !v.preview {
		c.wins = append(c.wins, gradedWin{v.tasks[task-1], v.stamp, v.Browser})
	}
	after, _ := v.PlatformCopy()
	if pagetest.Number(after[score]) < c.proven(v) && !v.warns() {
		c.t.Fatalf("the page has written %q of %v, and says nothing", after[score], c.proven(v))
	}
	// Another tab of the same browser may write at the same moment.
	isBeside := func(other *visit) bool { return other != v && other.Browser == v.Browser }
	mustShow := after[score] != before[score] && !mayGetLost && !slices.ContainsFunc(c.visits, isBeside)
	claim := claimsToSend.FindStringSubmatch(v.Text())
	if claim != nil && mustShow && c.score() != pagetest.Number(claim[1]) {
		c.t.Fatalf("the page says %q, and the platform has %v", claim[0], c.score())
	}
}

// lose holds the law that only new wins are written.
func (c *course) lose(v *visit) {
	c.use(v)
	try(v.Tab, v.tasks, c.anyTask(v), false) // this sends what is overdue
	_, before := v.PlatformCopy()
	try(v.Tab, v.tasks, c.anyTask(v), false)
	if _, after := v.PlatformCopy(); after > before && !c.platform.Refusing {
		c.t.Fatal("a lost game was written")
	}
}

func (c *course) finish(v *visit) {
	c.use(v)
	if v.Shows("tasks") {
		v.Do("tasks")
	}
	if !v.Shows("finish-attempt") {
		return
	}
	v.Do("finish-attempt")
	if v.Shows("confirm") {
		v.Do("confirm")
	}
	if v.Shows("finish-attempt") && !v.warns() {
		c.t.Fatal("Finish has failed without a word")
	}
}

func (c *course) hideOrShow(v *visit) {
	v.hidden = !v.hidden
	v.Hide(v.hidden)
}

func (c *course) switchNetwork(v *visit) {
	v.Offline = !v.Offline
	if !v.Offline {
		v.Page.NetworkReturned()
	}
}

func (c *course) changeServer(*rapid.T) {
	c.platform.Refusing = c.oneIn(4)
	c.platform.Losing = c.oneIn(4)
}

func (c *course) wait(r *rapid.T) {
	c.pass(rapid.SampledFrom([]time.Duration{time.Minute, 3 * time.Minute, time.Hour}).Draw(r, "time"))
}

func (c *course) pass(duration time.Duration) {
	for _, device := range c.devices {
		device.Sleep(duration)
	}
	for _, v := range c.visits {
		_, v.writes = v.PlatformCopy()
		v.silent = v.silent || !v.preview && v.Browser.Time.Sub(v.usedAt) >= scorm.MaxIdle+time.Second
	}
}

// uploadAnother replaces the package, and the student comes to work on it.
func (c *course) uploadAnother(r *rapid.T) {
	c.upload = rapid.SampledFrom(uploads).Draw(r, "upload")
	c.enter(r)
	c.win(c.visits[len(c.visits)-1])
}

// clear happens while the student is away.
func (c *course) clear(*rapid.T) {
	c.pass(time.Hour)
	c.platform.Clear()
}

func (c *course) playTheFile(r *rapid.T) {
	tab := c.anyDevice().Open(packageOf(c.upload...) + asAna + "&embed=1")
	try(tab, c.upload, rapid.IntRange(1, len(c.upload)).Draw(r, "task"), true)
	tab.Close()
}

func (c *course) checkLaws(*rapid.T) {
	if c.platform.Faults != nil {
		c.t.Fatal(c.platform.Faults)
	}
	for _, v := range c.visits {
		c.checkWrites(v)
		claim := claimsToHave.FindStringSubmatch(v.Text())
		if claim != nil && pagetest.Number(claim[1]) != v.launchScore() {
			c.t.Fatalf("the page says %q, but it has read %v", claim[0], v.launchScore())
		}
	}
}

// checkWrites holds the law that a page writes no less than it has read, and no more than was earned.
func (c *course) checkWrites(v *visit) {
	values, writes := v.PlatformCopy()
	written := pagetest.Number(values[score])
	switch {
	case v.silent && writes > v.writes:
		c.t.Fatal("a page that was left alone has written")
	case v.preview && writes > 0:
		c.t.Fatal("a preview has written")
	case written < v.launchScore() || written > max(v.launchScore(), c.earned(v)):
		c.t.Fatalf("the page has written %v, after it read %v, with %v earned", written, v.launchScore(), c.earned(v))
	}
	for task := range c.keys {
		if c.hasMark(v.atLaunch, task) && !c.hasMark(values, task) {
			c.t.Fatalf("task %d is lost from %q", task, values[record])
		}
	}
}
