package process

import "golang.org/x/sys/unix"

// adoptDescendants has no means here. So a process gets away if it has left the group, and its parent has ended.
func adoptDescendants() error { return nil }

// children lists the system's processes by their parents.
func children() map[int][]int {
	byParent := map[int][]int{}
	all, _ := unix.SysctlKinfoProcSlice("kern.proc.all") // without it, the group still holds most
	for _, p := range all {
		parent := int(p.Eproc.Ppid)
		byParent[parent] = append(byParent[parent], int(p.Proc.P_pid))
	}
	return byParent
}
