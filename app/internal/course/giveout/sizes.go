package giveout

import (
	"fmt"

	"robotworld/app/view"
)

// fileBytes returns the size of a page whose programs have so many bytes. It spells them in base64.
func fileBytes(programs int) int {
	const pageAndLicences = 110_000
	return programs*4/3 + pageAndLicences
}

// packageBytes returns the size of that page in a zip, which takes back nearly all that base64 has added.
func packageBytes(programs int) int {
	const pageAndLicences = 60_000
	return programs + programs/100 + pageAndLicences
}

// size returns what a label adds for a download with Python. Any other fits every upload limit.
func (d *downloader) size(bytes func(programs int) int) string {
	if !d.withPython {
		return ""
	}
	return fmt.Sprintf(" (%.1f MB)", float64(bytes(d.copies.CodeBytes()))/1e6)
}

// uploadAdvice says what to do where a download with Python is too large.
func (d *downloader) uploadAdvice() view.Part {
	if !d.withPython {
		return nil
	}
	return view.Text{Class: "soft", Text: "Python makes a download this large. " +
		"If your platform limits uploads, often to 2 MB, ask its administrator for more. " +
		"Or put the HTML file on any web site, and give students its link."}
}
