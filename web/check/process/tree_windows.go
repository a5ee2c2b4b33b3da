package process

import (
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// detached keeps Ctrl+C for the checker alone.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
}

func ownGroup() *syscall.SysProcAttr { return nil }

// adoptDescendants puts the keeper into a job. All that it starts is in there too, and ends when the keeper does.
func adoptDescendants() error {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION // and shows no dialog
	if err := setLimits(job, uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits)); err != nil {
		return err
	}
	return windows.AssignProcessToJobObject(job, windows.CurrentProcess())
}

// setLimits is a function of its own, since the directive keeps the limits in place while Windows reads them.
//
//go:uintptrescapes
func setLimits(job windows.Handle, limits, size uintptr) error {
	_, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, limits, uint32(size))
	return err
}

// endDescendants leaves that to the job.
func endDescendants(int) {}
