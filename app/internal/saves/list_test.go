package saves

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"robotworld/app/link"
	"robotworld/engine"
	"robotworld/engine/robots"
)

func emptyLibrary() *Library {
	return NewLibrary(Options{Games: []engine.Game{robots.Game{}}, Now: time.Now}).Scratch()
}

func mustParse(tb testing.TB, fragment string) link.Link {
	tb.Helper()
	l, err := link.Parse(fragment, robots.Game{})
	if err != nil {
		tb.Fatal(err)
	}
	return l
}

// randomSave is one of few enough games that many contain each other. Three moves win.
func randomSave(tb testing.TB, random *rand.Rand, at int64) Save {
	tb.Helper()
	moves := strconv.FormatInt(2+random.Int64N(14), 2)[1:]
	played := random.IntN(len(moves) + 1)
	status := engine.Playing
	if played == 3 {
		status = engine.Won
	}
	const form = "seed=%d&title=%s&hints=%d&status=%s&moves=%s&redo=%s"
	title := []string{"", "A", "A1"}[random.IntN(3)]
	l := mustParse(tb, fmt.Sprintf(form, random.IntN(2), title, random.IntN(3), status, moves[:played], moves[played:]))
	owner := []Owner{{}, {}, {Student: "ann", Task: "1"}}[random.IntN(3)]
	return newSave(gameSort, "", owner.sign(l), at)
}

func TestListIsWhatComparingAllPairsGives(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		library := emptyLibrary()
		var want []Save
		for at := int64(60); at > 0; at-- {
			save := randomSave(t, random, at)
			library.store.write(save.addition())
			if !slices.ContainsFunc(want, func(other Save) bool { return other.covers(save) }) {
				want = append(slices.DeleteFunc(want, save.covers), save)
			}
		}
		got, _ := library.List(engine.Unpaced)
		if !slices.EqualFunc(got, want, func(a, b Save) bool { return a.key == b.key }) {
			t.Fatalf("the list has %d saves, and not the %d that no other covers", len(got), len(want))
		}
	}
}

const many = 10_000

// movesNumbered returns moves that are the beginning of no others.
func movesNumbered(n int) string {
	const leastOfSixDigits = 9 * 9 * 9 * 9 * 9
	return strings.ReplaceAll(strconv.FormatInt(int64(leastOfSixDigits+n), 9), "0", "9")
}

// manySaves fills a library with saves of one kind, which all belong to the link "seed=1".
func manySaves(tb testing.TB, kind string) *Library {
	tb.Helper()
	library := emptyLibrary()
	name := library.Autosave(mustParse(tb, "seed=1")).names[0]
	for n := range many {
		fragment := "seed=1&turns=6&moves=" + movesNumbered(n)
		switch kind {
		case "starts":
			fragment = fmt.Sprint("moves=5&seed=", n)
		case "wins":
			fragment += "&status=won"
		case "long":
			fragment += strings.Repeat("5", 2000)
		case "tasks":
			fragment += "&origin=task&student=" + strconv.Itoa(n%30)
		}
		save := newSave(gameSort, name, mustParse(tb, fragment), int64(n))
		if kind == "drafts" {
			save = newDraft(robots.Game{}, "@.R/.../"+movesNumbered(n), "", int64(n))
		}
		library.store.write(save.addition())
	}
	return library
}

func TestListKeepsManySavesThatShareAStart(t *testing.T) {
	if all, _ := manySaves(t, "tries").List(engine.Unpaced); len(all) != many {
		t.Errorf("the list has %d saves, want %d", len(all), many)
	}
}

func BenchmarkTenThousandSaves(b *testing.B) {
	for _, kind := range []string{"starts", "tries", "wins", "long", "tasks", "drafts"} {
		library := manySaves(b, kind)
		opened := mustParse(b, "seed=1")
		backup, _ := library.Backup(engine.Unpaced)
		playing := library.Autosave(opened)
		moved := mustParse(b, "seed=1&moves=5")
		playing.Save(moved, engine.Playing)
		measure := func(name string, work func()) {
			b.Run(kind+"/"+name, func(b *testing.B) {
				for b.Loop() {
					work()
				}
			})
		}
		measure("open", func() {
			library.Autosave(opened).Latest()
			library.Best(opened.Record)
		})
		measure("move", func() { playing.Save(moved, engine.Playing) })
		measure("edit", func() { library.DraftSave(opened, "@").Related("@") })
		measure("list", func() { _, _ = library.List(engine.Unpaced) })
		measure("backup", func() { _, _ = library.Backup(engine.Unpaced) })
		measure("restore", func() { _, _ = emptyLibrary().Restore(backup, engine.Unpaced) })
	}
}
