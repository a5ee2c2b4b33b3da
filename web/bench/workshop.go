package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
	"robotworld/engine/exercises/game"
	"robotworld/web/e2e/driver"
	"robotworld/web/pack/site"
	"robotworld/web/python"
)

const barePyodidePage = `<!doctype html><script type="module">
	import { loadPyodide } from "./pyodide.mjs";
	(await loadPyodide()).runPython("1");
	window.startedAt = performance.now();
</script>`

// checkCode waits for the editor, puts the code $0 into it and checks that. Later window.checked has the times.
const checkCode = `
	const until = (find) => new Promise(function look(resolve) {
		const found = find();
		found ? resolve(found) : setTimeout(look, 5, resolve);
	});
	const find = (selector) => document.querySelector(selector);
	window.checked = null;
	void (async () => {
		const input = await until(() => find(".cm-content") && find("input[data-code]"));
		const editorAt = performance.now();
		const mark = "# " + editorAt;
		const transfer = new DataTransfer();
		transfer.items.add(new File([mark + "\n" + $0], "answer.py"));
		input.files = transfer.files;
		input.dispatchEvent(new Event("change", {bubbles: true}));
		await until(() => find(".cm-content").textContent.includes(mark));
		const pressedAt = performance.now();
		find("[data-action=check-code]").click();
		await until(() => !find("[data-verdict]"));
		const verdict = (await until(() => find("[data-verdict]"))).dataset.verdict;
		window.checked = {editorAt, pressedAt, verdictAt: performance.now(), verdict};
	})();`

// checked has milliseconds since the navigation began.
type checked struct {
	EditorAt, PressedAt, VerdictAt float64
	Verdict                        string
}

// workshop measures checks against the start of Pyodide as it comes from npm, both on loopback.
func (b *bench) workshop() {
	answers := modelAnswers()
	first := game.Course().Steps[0].ID
	var starts, editors, byLink, byButton []float64
	for range (b.visits + 1) / 2 {
		starts = append(starts, b.startBarePyodide())
		times := b.firstCheckByLink(first, answers[first])
		editors = append(editors, times.EditorAt)
		byLink = append(byLink, times.VerdictAt)
		byButton = append(byButton, b.firstCheckFromGame(first, answers[first]))
	}
	compare := func(measure string, times []float64, target float64) {
		printRatio(measure, "%.0f ms", median(times), median(starts), target)
	}
	printValue("the workshop, beside the start of bare Pyodide", "", "")
	compare("  first visit by a link, to the editor", editors, noTarget)
	compare("  first visit by a link, to the first verdict", byLink, 1.3)
	compare("  from a game that is open, to the first verdict", byButton, 1.3)

	var t trial
	defer t.end()
	server := b.game.serve(&t)
	page := b.open(&t, b.game, server.URL(""))
	before := server.BytesSent()
	openStep(page, first)
	check(page, answers[first], "passed")
	sent := server.BytesSent() - before
	compare("  an endless loop is stopped", checkThrice(page, "while True: pass", "stopped"), 2)
	for _, course := range courses.All() {
		target := 3.0
		if course.Steps[0].ID == first {
			target = 0.33
		}
		for _, step := range course.Steps {
			openStep(page, step.ID)
			compare("  checking "+step.ID, checkThrice(page, answers[step.ID], "passed"), target)
		}
	}
	printValue("  bytes more, with the classroom program", fmt.Sprintf("%d kB", sent/1000), "")
	printRatio("  bytes of Python, beside the most that it may have", "%.0f kB", b.kilobytesOfPython(), 5500, 1)
}

func (b *bench) startBarePyodide() float64 {
	var t trial
	defer t.end()
	files := map[string][]byte{site.Page: []byte(barePyodidePage)}
	for _, name := range []string{
		"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip",
	} {
		files[name] = read(filepath.Join("web/node_modules/pyodide", name))
	}
	page := b.browser.NewPage(&t)
	page.Goto(subject{files: files}.serve(&t).URL(""))
	page.Wait("window.startedAt")
	return driver.Eval[float64](page, "startedAt")
}

func (b *bench) firstCheckByLink(id, code string) checked {
	var t trial
	defer t.end()
	page := b.browser.NewPage(&t)
	page.Goto(b.game.serve(&t).URL("#workshop=" + id))
	return check(page, code, "passed")
}

func (b *bench) firstCheckFromGame(id, code string) float64 {
	var t trial
	defer t.end()
	page := b.open(&t, b.game, b.game.serve(&t).URL(""))
	openedAt := driver.Eval[float64](page, "(location.hash = $0, performance.now())", "workshop="+id)
	return check(page, code, "passed").VerdictAt - openedAt
}

func (b *bench) kilobytesOfPython() (size float64) {
	for name, content := range b.game.files {
		if isPython, _ := filepath.Match("python-*", name); isPython { // the pattern is valid
			size += float64(len(content)) / 1000
		}
	}
	return size
}

func openStep(page *driver.Page, id string) {
	if !driver.Eval[bool](page, "location.hash === $0", "#workshop="+id) {
		page.Run("window.lastTitle = document.title; location.hash = $0", "workshop="+id)
		page.Wait("document.title !== lastTitle")
	}
}

func check(page *driver.Page, code, want string) checked {
	page.Run(checkCode, code)
	page.Wait("window.checked")
	times := driver.Eval[checked](page, "checked")
	if times.Verdict != want {
		log.Panicf("the verdict is %s, not %s: %s", times.Verdict, want, page.Text("[data-verdict]"))
	}
	return times
}

// checkThrice returns the milliseconds from each press to its verdict.
func checkThrice(page *driver.Page, code, want string) (times []float64) {
	for range 3 {
		c := check(page, code, want)
		times = append(times, c.VerdictAt-c.PressedAt)
	}
	return times
}

// modelAnswers returns, for each step, the first of the tests' programs that passes it with this machine's Python.
func modelAnswers() map[string]string {
	process, err := python.Start()
	if err != nil {
		log.Panic(err)
	}
	defer process.Close()
	programs, _ := filepath.Glob("engine/exercises/*/testdata/*.py") // the pattern is valid
	answers := map[string]string{}
	for _, course := range courses.All() {
		for _, step := range course.Steps {
			answers[step.ID] = firstToPass(step, programs, process)
		}
	}
	return answers
}

func firstToPass(step exercises.Exercise, programs []string, process *python.Process) string {
	for _, name := range programs {
		code := string(read(name))
		files := map[string]string{step.File.Name: code}
		attempt := exercises.Attempt{Files: files, Channel: process, Pace: engine.Unpaced}
		verdict, err := step.Check(attempt, exercises.WorkshopSecret)
		if err == nil && verdict.Result == exercises.Passed {
			return code
		}
	}
	log.Panicf("no program passes %s", step.ID)
	return ""
}

func read(name string) []byte {
	content, err := os.ReadFile(name)
	if err != nil {
		log.Panic(err)
	}
	return content
}
