//go:build unix

package process

import (
	"os"
	"syscall"
	"time"
)

// detached keeps Ctrl+C, and a signal to the checker's group, from ending the keeper before its work is done.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// endDescendants kills the program's group, and whatever has left that but is still below the keeper.
func endDescendants(group int) {
	const mostRounds = 500 // a process may have rights that put it out of reach
	for range mostRounds {
		below := descendants(os.Getpid(), children()) // before a kill cuts a line of descent
		for _, id := range append(below, -group) {
			_ = syscall.Kill(id, syscall.SIGKILL) // it may be gone already
		}
		if len(below) == 0 {
			return
		}
		time.Sleep(time.Millisecond)
		for _, id := range below {
			_, _ = syscall.Wait4(id, nil, syscall.WNOHANG, nil) // only our own children can be waited for
		}
	}
}

func descendants(of int, childrenOf map[int][]int) (all []int) {
	for _, child := range childrenOf[of] {
		all = append(append(all, child), descendants(child, childrenOf)...)
	}
	return all
}
