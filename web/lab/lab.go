// Package lab has the commands of the folder that "./build.sh starter" hands out.
//
// Each exercise there is compiled into a program of its own, so that a compile
// error or a crash in one hides nothing of the others. Package grader is what runs in those.
package lab

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"robotworld/web/lab/grader"
	"robotworld/web/pack/site"
)

// answers are a student's, to all three exercises.
type answers interface {
	// scores are in the order of [grader.Naive].
	scores(ctx context.Context) []grader.Score
	preparePage(ctx context.Context) error
}

// Run is the starter's command. With no arguments it prints the scores. With
// "serve" it builds the package in the working directory for the browser, and serves that.
func Run() { run(folders{}) }

func run(work answers) {
	log.SetFlags(0)
	ctx := context.Background()
	switch args := os.Args[1:]; {
	case len(args) == 0:
		scores := work.scores(ctx)
		printTable(scores)
		fmt.Println("\nWith \"go run . serve\" running, open these. Replay, in the menu, goes turn by turn.")
		printLinks(grader.UsualAddress, scores)
	case args[0] == "serve":
		flags := flag.NewFlagSet("serve", flag.ExitOnError)
		port := flags.String("port", grader.UsualPort, "the `port` to serve on; any free one is used if it is taken")
		_ = flags.Parse(args[1:]) // it exits on an error
		log.Fatal(serve(ctx, work, *port))
	default:
		log.Fatal("usage: go run . [serve [-port N]]")
	}
}

func serve(ctx context.Context, work answers, port string) error {
	fmt.Println("Building your page. The first time takes a minute or two.")
	if err := work.preparePage(ctx); err != nil {
		return err
	}
	release, err := site.Build(ctx, ".")
	if err != nil {
		return err
	}
	scores := work.scores(ctx)
	return site.Serve(ctx, release.Preview(), port, func(address string) {
		fmt.Printf("\nPlay at %s (Ctrl+C stops; start again after each change)\n", address)
		if address != grader.UsualAddress {
			fmt.Printf("The links that go test prints begin with %s; put this address there.\n", grader.UsualAddress)
		}
		printLinks(address, scores)
	})
}
