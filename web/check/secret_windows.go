package main

// startAfresh has no means here: no program can take another's place. So "-secret-file -" is the safe way.
func startAfresh([]string, string) error { return nil }
