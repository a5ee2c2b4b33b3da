package e2e

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"robotworld/web/internal/starter/startertest"
)

// serveLab writes the starter, gives its robot a picture and runs its "serve".
// It returns the page's address, and the first link to the player's games.
func serveLab(t *testing.T) (address, playerLink string) {
	t.Helper()
	const checkout = "../.."
	folder := startertest.Write(t, checkout)
	startertest.BorrowCompiled(t, checkout, folder)
	startertest.Save(t, folder, "robot/robot.go", startertest.Answer(t, checkout, "robot"))
	// Stopping "go run" would leave the server running, so it is built first.
	startertest.MustRun(t, folder, "go", "build", "-ldflags=-s -w", "-o", "lab")

	server := exec.CommandContext(t.Context(), filepath.Join(folder, "lab"), "serve", "-port", "0")
	server.Dir, server.Stderr = folder, t.Output()
	printed, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // the end of the test's context has stopped it

	toPlayersGame := regexp.MustCompile(`^(http://.*/)#game=robots&`)
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if found := toPlayersGame.FindStringSubmatch(lines.Text()); found != nil {
			return found[1], lines.Text()
		}
	}
	t.Fatal("the server printed no link to the player's games")
	return "", ""
}

func TestTheStarterShowsItsRobotAndReplaysItsPlayer(t *testing.T) {
	t.Parallel()
	address, playerLink := serveLab(t)

	page := visit(t, address)
	page.WaitFor(`td[data-kind=rook]`)

	page.SetFragment("board=@../*../.K.")
	page.WaitFor(`td[data-x="1"][data-y="2"][data-kind=rook]`)
	page.ClickSquare(0, 0)
	page.WaitTurn(1)
	if kinds := page.Kinds(1, 1); !slices.Equal(kinds, []string{"rook"}) {
		t.Errorf("the rook did not step along its column: %v", kinds)
	}

	_, fragment, _ := strings.Cut(playerLink, "#")
	page.SetFragment(fragment)
	page.WaitStatus("won")
}
