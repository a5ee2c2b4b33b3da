package coding

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// Answer is a student's code for one task: that which last passed it, or else the latest.
type Answer struct {
	Files map[string]string `json:"files"` // the exercise's file and its imports, by name
	At    int64             `json:"at"`    // when it was written, in Unix milliseconds
	// Passed is the [assignment.Task.GoalID] that it met in the workshop, or "". Marking does not believe it.
	Passed string `json:"passed,omitempty"`
	// From is the student's ID under which it was first written, as in [assignment.Result]; "" if it is the same.
	From string `json:"from,omitempty"`
}

// Answers go by [assignment.Assignment.Key].
type Answers map[string]Answer

// mostUnpacked has room for the longest files in every task, and keeps a forged link from filling the memory.
const mostUnpacked = 16 << 20

// Pack returns the answers as [assignment.Work.Code]. They are packed
// together, so that the versions of one growing file cost little more than the last.
func (a Answers) Pack() string {
	if len(a) == 0 {
		return ""
	}
	var packed bytes.Buffer
	// None of this can fail: the level is valid, the values are text, and a buffer takes all.
	writer, _ := flate.NewWriter(&packed, flate.BestCompression)
	_ = json.NewEncoder(writer).Encode(a)
	_ = writer.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Unpack reads what [Answers.Pack] has written.
func Unpack(code string) (Answers, error) {
	answers := Answers{}
	if code == "" {
		return answers, nil
	}
	unpacked := flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(code)))
	limited := &io.LimitedReader{R: unpacked, N: mostUnpacked}
	switch err := json.NewDecoder(limited).Decode(&answers); {
	case err == nil:
		return answers, nil
	case limited.N == 0:
		return nil, fmt.Errorf("the code in the link is longer than the limit of %d MiB", mostUnpacked>>20)
	default:
		return nil, errors.New("the code in the link cannot be read")
	}
}
