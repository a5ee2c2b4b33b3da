package pagetest

// Backup returns the file that Download all gives.
func (t *Tab) Backup() string {
	t.Browser.t.Helper()
	t.Do("saved", "download-all", "close")
	return t.Downloads["robotworld-saved-games.txt"]
}

// Restore restores a backup, and fails the test unless the page then says each of some texts.
func (t *Tab) Restore(file string, says ...string) {
	t.Browser.t.Helper()
	t.Do("saved")
	t.Pick("backup.txt", file)
	t.Reads(append(says, "Restored")...)
	t.Do("close")
}
