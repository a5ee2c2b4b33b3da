// Bench measures the built site in Chromium beside a bare go-app table, taking
// turns between the two so that both meet the same noise. It is run from the
// project's root, by build.sh.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"

	"robotworld/web/e2e/driver"
)

// measure is one part of the benchmark that can be asked for alone.
type measure struct {
	name string
	take func(*bench)
}

var measures = []measure{
	{"bytes", (*bench).bytes},
	{"load", (*bench).load},
	{"classic", func(b *bench) { b.clicks(classic) }},
	{"run", func(b *bench) { b.clicks(fullRun) }},
	{"rogue", func(b *bench) { b.clicks(dungeon) }},
	{"crowd", func(b *bench) { b.clicks(crowd()) }},
	{"field", func(b *bench) { b.clicks(field) }},
	{"idle", (*bench).idle},
	{"memory", (*bench).memory},
	{"marking", (*bench).marking},
	{"code", (*bench).markingCode},
	{"workshop", (*bench).workshop},
	{"engine", (*bench).engine},
	{"skill", (*bench).skill},
}

// bench is what every measure works with.
type bench struct {
	browser    *driver.Browser
	game, bare subject
	visits     int
	samples    int
	class      int
}

func main() {
	var names []string
	for _, m := range measures {
		names = append(names, m.name)
	}
	var b bench
	only := flag.String("only", strings.Join(names, ","), "the `measures` to take")
	flag.IntVar(&b.visits, "visits", 11, "page loads for each load time")
	flag.IntVar(&b.samples, "clicks", 100, "clicks for each click time")
	flag.IntVar(&b.class, "class", 300, "students in the larger class whose code is marked")
	flag.Parse()
	log.SetFlags(0)

	chosen := strings.Split(*only, ",")
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			log.Fatalf("there is no measure %q; choose from %s", name, strings.Join(names, ","))
		}
	}
	if b.visits < 1 || b.samples < 1 || b.class < 10 {
		log.Fatal("-visits and -clicks must be at least 1, and -class at least 10")
	}
	if err := b.run(chosen); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(chosen []string) (err error) {
	if b.game, err = buildGame(); err != nil {
		return err
	}
	if b.bare, err = buildBare(); err != nil {
		return err
	}
	if b.browser, err = driver.Launch(); err != nil {
		return err
	}
	defer b.browser.Close()

	b.describeMachine()
	printHeading()
	for _, m := range measures {
		if slices.Contains(chosen, m.name) {
			m.take(b)
		}
	}
	return nil
}

func (b *bench) describeMachine() {
	var t trial
	defer t.end()
	version := driver.Call(b.browser.NewPage(&t), cdpbrowser.GetVersion, cdp.Empty{})
	system := runtime.GOOS + "/" + runtime.GOARCH
	fmt.Printf("%s, %s, %s, %d cores\n\n", version.Product, runtime.Version(), system, runtime.NumCPU())
}

// engine runs the games' benchmarks as wasm, which needs Node.js.
func (*bench) engine() {
	fmt.Println("\nThe engine's benchmarks, in wasm:")
	goroot, err := exec.CommandContext(context.Background(), "go", "env", "GOROOT").Output()
	if err != nil {
		log.Panic(err)
	}
	runner := filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "go_js_wasm_exec")
	benchmarks := []string{
		"test", "-run", "^$", "-bench", ".", "-benchtime=1x", "-exec", runner,
		"./engine/robots/...", "./engine/rogue/...", "./engine/run/...", // those of the exercises need Python
	}
	command := exec.CommandContext(context.Background(), "go", benchmarks...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stdout = os.Stdout
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		log.Panicf("the engine's benchmarks, which need Node.js, failed: %v", err)
	}
}

// skill plays RobotWars Run with agents, natively.
func (*bench) skill() {
	fmt.Println()
	command := exec.CommandContext(context.Background(), "go", "run", "./web/bench/skill")
	command.Stdout = os.Stdout
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		log.Panicf("the agents of RobotWars Run failed: %v", err)
	}
}
