package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// loads is the start of a shell script that speaks the protocol as far as its first case.
const loads = `exec 3<"$ROBOTWORLD_QUESTIONS" 4>"$ROBOTWORLD_ANSWERS"
read -r line <&3; echo '{"answers":[null]}' >&4; read -r line <&3
`

func TestACommandThatMisbehavesGetsAVerdictAndItsCase(t *testing.T) {
	for script, words := range map[string][]string{
		"exit 3":                   {"error", "ended before it had answered", "exit status 3", "ROBOTWORLD_ANSWERS", "flush"},
		loads + "kill -SEGV $$":    {"error", "segmentation fault", "&case="},
		loads + "echo hello >&4":   {"error", "no reply", "hello", "&case="},
		loads + "echo {} >&4":      {"error", "no reply"},
		loads + "yes":              {"stopped", "printed too much", "| y", "&case="},
		loads + "cat /dev/zero>&4": {"failed", "far too large"},
	} {
		expect(t, checkerIn(t, ".", "robotwars-1", "-timeout", "600", "--", "sh", "-c", script), notPassed, words...)
	}
}

func TestPrintingAndReadingDoNotDisturbACommand(t *testing.T) {
	const script = `cat; printf '{"answers":[]}\n\377\0'; while :; do printf x; printf y >&2; sleep 0.01; done &
		exec node client.js`
	expect(t, checkerIn(t, "testdata/javascript", "robotwars-1", "--", "sh", "-c", script), allPassed, "xy")
}

// family starts a child, and an orphan in a session of its own. It notes all three numbers.
const family = `sleep 600 & echo $! >>ids; (setsid env -i sleep 600 & echo $! >>ids); echo $$ >>ids
`

// await has no limit of its own: a test that waits for ever is ended by go test, which says where it is.
func await(isDone func() bool) {
	for !isDone() {
		time.Sleep(10 * time.Millisecond)
	}
}

func survivors(t *testing.T, folder string) (alive []int) {
	t.Helper()
	for word := range strings.FieldsSeq(read(t, filepath.Join(folder, "ids"))) {
		if id, _ := strconv.Atoi(word); syscall.Kill(id, 0) == nil {
			alive = append(alive, id)
		}
	}
	return alive
}

func TestNoProcessIsLeftAfterAHangOrAnExit(t *testing.T) {
	for ending, timeout := range map[string]string{"wait": "0.2", "exit": "600"} {
		folder := folderWith(t, map[string]string{"ids": ""})
		script := family + loads + ending
		expect(t, checkerIn(t, folder, "robotwars-1", "-timeout", timeout, "--", "sh", "-c", script), notPassed, "&case=")
		if alive := survivors(t, folder); alive != nil {
			t.Errorf("after %s, %v are left", ending, alive)
		}
	}
}

func TestNoProcessIsLeftWhenTheCheckerIsEnded(t *testing.T) {
	for signal, status := range map[os.Signal]int{os.Interrupt: interrupted, os.Kill: -1} {
		folder := folderWith(t, map[string]string{"ids": ""})
		command := checkerIn(t, folder, "robotwars-1", "-timeout", "600", "--", "sh", "-c", family+"wait")
		command.Env = append(command.Env, "TMPDIR="+folder)
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		await(func() bool { return len(survivors(t, folder)) == 3 })
		if err := command.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		if err := command.Wait(); command.ProcessState.ExitCode() != status {
			t.Errorf("after %s: %v", signal, err)
		}
		await(func() bool { return survivors(t, folder) == nil })
	}
}

func TestTheSecretIsNotInTheArgumentsOrEnvironmentOfAProgramOrItsParents(t *testing.T) {
	const script = `checker=$(cut -d ' ' -f 4 /proc/$PPID/stat)
		for id in $$ $PPID $checker; do cat /proc/$id/cmdline /proc/$id/environ; done >seen`
	folder := folderWith(t, map[string]string{"seen": ""})
	command := checkerIn(t, folder, "robotwars-1", "-secret", "plum-jam", "--", "sh", "-c", script)
	command.Env = append(command.Env, secretVariable+"=plum-pie")
	expect(t, command, notPassed)
	seen := read(t, filepath.Join(folder, "seen"))
	if strings.Contains(seen, "plum-") || !strings.Contains(seen, "robotwars-1") {
		t.Error("the program has seen a secret, or has not seen the checker")
	}
}
