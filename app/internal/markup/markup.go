// Package markup makes text safe inside HTML and XML.
//
// The standard package html does the same, but to import it adds its table of 2,000 entities to the download.
package markup

import "strings"

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;")

// Escape spells a text so that it stays text, between tags or in a quoted attribute.
func Escape(text string) string { return escaper.Replace(text) }
