package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"robotworld/app/classroom/coursetest"
	"robotworld/engine/exercises/game"
	"robotworld/web/e2e/driver"
)

// timeMarking presses Check. Later window.marked has the milliseconds until the table was painted,
// and the longest that the page did not answer.
const timeMarking = `
	const start = performance.now();
	let last = start, longest = 0;
	const look = () => {
		const now = performance.now();
		longest = Math.max(longest, now - last);
		last = now;
		return now;
	};
	const watch = setInterval(() => {
		look();
		if (!document.querySelector("tr[data-student]") || document.querySelector("[data-action=cancel]")) return;
		clearInterval(watch);
		requestAnimationFrame(() => setTimeout(() => { window.marked = [look() - start, longest]; }));
	}, 10);
	document.querySelector("[data-action=run-check]").click();`

const setField = "input[data-set]"

// openChecker returns when the classroom program has taken over, so that its download is in no time that is measured.
func openChecker(page *driver.Page) {
	page.Click(driver.Action("menu"))
	page.Click(driver.Action("check"))
	page.WaitFor(setField)
}

// marking times Check results, on classes that have won every task.
func (b *bench) marking() {
	var class []coursetest.Student
	for n := range 3000 {
		handIn := coursetest.HandIn(coursetest.FiveTasks, fmt.Sprint(n), 5)
		class = append(class, coursetest.Student{Name: fmt.Sprint("Student ", n), Text: coursetest.Anchor(handIn)})
	}
	for _, size := range []int{300, 3000} {
		measure := fmt.Sprintf("marking Moodle's zip of %d students with five tasks", size)
		b.mark(measure, coursetest.FiveTasks, coursetest.MoodleZip(class[:size]...))
	}
	for _, size := range []int{3000, 30_000} {
		var list strings.Builder
		for n := range size { // the count of undos makes each link another, so that each is replayed
			fmt.Fprintf(&list, "Student %d: %sseed=3&undos=%d&moves=79961\n", n, coursetest.Site, n)
		}
		b.mark(fmt.Sprintf("marking a list of %d links to one puzzle", size), "seed=3", list.String())
	}
}

// markingCode times classes that have passed the five steps of Build RobotWars. No two have the same code.
func (b *bench) markingCode() {
	var starts []float64
	for range (b.visits + 1) / 2 {
		starts = append(starts, b.startBarePyodide())
	}
	var ids []string
	for _, step := range game.Course().Steps[:5] {
		ids = append(ids, step.ID)
	}
	set := coursetest.Steps(ids...)
	var each []float64
	for _, size := range []int{b.class / 10, b.class} {
		measure := fmt.Sprintf("marking the code of %d students, in five steps", size)
		each = append(each, b.mark(measure, set, classOfCoders(set, size))/float64(size))
		printRatio("  a student, beside the start of bare Pyodide", "%.0f ms", each[len(each)-1], median(starts), 0.5)
	}
	printRatio("a student in the large class, beside one in the small", "%.0f ms", each[1], each[0], 1.1)
}

// classOfCoders returns Moodle's zip of hand-in links, with another version of the file for each step.
func classOfCoders(set string, size int) string {
	var answers []string
	for _, name := range []string{"sets", "letters", "pieces"} {
		answers = append(answers, string(read("engine/exercises/game/testdata/"+name+".py")))
	}
	var class []coursetest.Student
	for n := range size {
		var versions []string
		for step := range 5 {
			versions = append(versions, fmt.Sprintf("%s\nVERSION = %d, %d\n", answers[n%len(answers)], n, step))
		}
		handIn := coursetest.HandInCode(set, fmt.Sprint(n), versions...)
		class = append(class, coursetest.Student{Name: fmt.Sprint("Student ", n), Text: coursetest.Anchor(handIn)})
	}
	return coursetest.MoodleZip(class...)
}

// browserMemory adds up the resident bytes of all processes below this one, since no page can see a box's memory.
// What they share counts more than once. It is 0 on a system without ps.
func browserMemory() float64 {
	table, _ := exec.CommandContext(context.Background(), "ps", "-A", "-o", "pid=,ppid=,rss=").Output()
	children := map[int][]int{}
	kilobytes := map[int]float64{}
	for line := range strings.Lines(string(table)) {
		var process, parent int
		var size float64
		if _, err := fmt.Sscan(line, &process, &parent, &size); err == nil {
			children[parent] = append(children[parent], process)
			kilobytes[process] = size
		}
	}
	total := 0.0
	for below := children[os.Getpid()]; len(below) > 0; below = append(below[1:], children[below[0]]...) {
		total += kilobytes[below[0]]
	}
	return 1024 * total
}

// mark prints what one class costs, and returns its milliseconds.
func (b *bench) mark(measure, set, handedIn string) float64 {
	var t trial
	defer t.end()
	folder, err := os.MkdirTemp("", "robotworld-")
	if err != nil {
		log.Panic(err)
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "class")
	if err := os.WriteFile(file, []byte(handedIn), 0o600); err != nil {
		log.Panic(err)
	}

	page := b.open(&t, b.game, b.game.serve(&t).URL(""), driver.KeepMemory)
	openChecker(page)
	page.Fill(setField, set)
	before := metrics(page)["ProcessTime"]
	page.Upload("input[type=file][data-submissions]", file)
	page.Run(timeMarking)
	mostMemory := 0.0
	for range time.Tick(2 * time.Second) { // a class takes longer than the driver would wait
		mostMemory = max(mostMemory, browserMemory())
		if driver.Eval[bool](page, "'marked' in window") {
			break
		}
	}
	used := metrics(page)["ProcessTime"] - before
	times := driver.Eval[[]float64](page, "marked")
	if rows := page.Count("tr[data-student]"); rows != page.Count(`tr[data-grade="100"]`) {
		log.Panicf("not all of the %d rows have the grade 100", rows)
	}
	printValue(measure, fmt.Sprintf("%.1f s", times[0]/1000), "")
	printValue("  CPU time of the page", fmt.Sprintf("%.1f s", used), "")
	printValue("  longest pause", fmt.Sprintf("%.0f ms", times[1]), "")
	memory := driver.Eval[float64](page, "wasmMemory.buffer.byteLength")
	printValue("  wasm memory", fmt.Sprintf("%.0f MB", memory/1e6), "")
	printValue("  most memory of the browser's processes", fmt.Sprintf("%.0f MB", mostMemory/1e6), "")
	return times[0]
}
