// Package python holds the harness, which answers the checker's questions from
// inside a student's interpreter. The site packs it into the box; [Start] runs it on this machine.
package python

import "embed"

// Sources has the package harness.
//
//go:embed harness/*.py harness/asks/*.py
var Sources embed.FS
