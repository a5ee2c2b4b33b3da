package process

import (
	"bytes"
	"fmt"
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

// adoptDescendants makes the keeper the parent of every orphan below it, so none gets away.
func adoptDescendants() error {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // where an emulator lacks it, the group still holds most
	return nil
}

// children lists the system's processes by their parents.
func children() map[int][]int {
	byParent := map[int][]int{}
	entries, _ := os.ReadDir("/proc") // without it, the group still holds most
	for _, entry := range entries {
		id, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat") // empty if it has just ended
		afterName := stat[bytes.LastIndexByte(stat, ')')+1:]
		var state string
		var parent int
		if _, err := fmt.Sscan(string(afterName), &state, &parent); err == nil {
			byParent[parent] = append(byParent[parent], id)
		}
	}
	return byParent
}
