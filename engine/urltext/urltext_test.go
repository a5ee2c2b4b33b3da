package urltext_test

import (
	"net/url"
	"testing"

	"robotworld/engine/urltext"
)

// Links and saves were written by net/url, and their keys are digests of that spelling.
func FuzzAgreesWithTheStandardLibrary(f *testing.F) {
	for b := range 256 {
		one := string([]byte{byte(b)})
		f.Add(one + " %" + one + "f")
		f.Add(one + "+%a" + one)
	}
	for _, text := range []string{"", "%", "%4", "a%41", "%2B+%20", "%2541", "%c3%A6 ø"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, want := urltext.Escape(text), url.QueryEscape(text); got != want {
			t.Errorf("Escape(%q) = %q, want %q", text, got, want)
		}
		expectAlike(t, text, urltext.Unescape, url.QueryUnescape)
		expectAlike(t, text, urltext.UnescapePath, url.PathUnescape)
	})
}

func expectAlike(t *testing.T, text string, own, standard func(string) (string, error)) {
	t.Helper()
	got, err := own(text)
	want, wantErr := standard(text)
	if got != want || (err == nil) != (wantErr == nil) {
		t.Errorf("%q reads as %q, %v; want %q, %v", text, got, err, want, wantErr)
	}
}
