package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"robotworld/app/classroom/coursetest"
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
		if (!document.querySelector("tr[data-student]")) return;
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

func (b *bench) mark(measure, set, handedIn string) {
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
	page.Wait("window.marked")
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
}
