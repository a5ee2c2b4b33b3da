package markup_test

import (
	"html"
	"testing"

	"robotworld/app/internal/markup"
)

func TestEveryByteIsEscapedAsTheStandardLibraryDoes(t *testing.T) {
	for b := range 256 {
		text := "é&amp;" + string([]byte{byte(b), byte(b)})
		if got, want := markup.Escape(text), html.EscapeString(text); got != want {
			t.Errorf("Escape(%q) = %q, want %q", text, got, want)
		}
	}
}
