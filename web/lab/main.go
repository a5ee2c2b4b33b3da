package lab

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
	"robotworld/web/pack/site"
)

// Work is a student's answers to the three exercises.
type Work struct {
	Rabbit    rogue.Behaviour
	NewPlayer func() engine.Agent
	Robot     robots.RobotType
}

// Main is the starter's command. With no arguments it prints the scores. With
// "serve" it builds the package in the working directory for the browser, and serves that.
func Main(work Work) {
	log.SetFlags(0)
	switch args := os.Args[1:]; {
	case len(args) == 0:
		work.printScores()
	case args[0] == "serve":
		flags := flag.NewFlagSet("serve", flag.ExitOnError)
		port := flags.String("port", usualPort, "the `port` to serve on; any free one is used if it is taken")
		_ = flags.Parse(args[1:]) // it exits on an error
		log.Fatal(work.serve(context.Background(), *port))
	default:
		log.Fatal("usage: go run . [serve [-port N]]")
	}
}

func (w Work) serve(ctx context.Context, port string) error {
	fmt.Println("Building your page. The first time takes a minute or two.")
	release, err := site.Build(ctx, ".")
	if err != nil {
		return err
	}
	scores := w.scores()
	return site.Serve(ctx, release.Preview(), port, func(address string) {
		fmt.Printf("\nPlay at %s (Ctrl+C stops; start again after each change)\n", address)
		if address != usualAddress {
			fmt.Printf("The links that go test prints begin with %s; put this address there.\n", usualAddress)
		}
		printLinks(address, scores)
	})
}

func (w Work) printScores() {
	scores := w.scores()
	printTable(scores, naiveWork.scores(), builtInWork.scores())
	fmt.Println("\nWith \"go run . serve\" running, open these. Replay, in the menu, goes turn by turn.")
	printLinks(usualAddress, scores)
}
