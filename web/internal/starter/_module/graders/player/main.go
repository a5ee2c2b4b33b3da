// This program grades your player. "go test" runs it for you. Run it yourself to use a debugger.
package main

import (
	"lab/player"

	"robotworld/web/lab/grader"
)

func main() {
	grader.Player(player.New).Main()
}
