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
	"sync"

	"robotworld/app/internal/course/assignment"
)

// Answer is a student's code for one task: that which last passed it, or else the latest.
type Answer struct {
	Files map[string]string `json:"files"` // the exercise's file and its imports, by name
	At    int64             `json:"at"`    // when it passed, or else was written, in Unix milliseconds
	// Written has the time of each file that was not written at that moment.
	Written map[string]int64 `json:"written,omitempty"`
	// Passed is the [assignment.Task.GoalID] that it met in the workshop, or "". Marking does not believe it.
	Passed string `json:"passed,omitempty"`
	// From is the student's ID under which it was first written, as in [assignment.Result]; "" if it is the same.
	From string `json:"from,omitempty"`
}

// Replaces reports whether a counts instead of another answer to its task.
func (a Answer) Replaces(other Answer) bool {
	if (a.Passed == "") != (other.Passed == "") {
		return a.Passed != ""
	}
	return a.At > other.At
}

// Answers go by [assignment.Assignment.Key].
type Answers map[string]Answer

// mostUnpacked has room for the longest files in every task, and keeps a forged link from filling the memory.
const mostUnpacked = 16 << 20

// writers are used again, since each takes a megabyte, and a file may be packed after every key.
var writers = sync.Pool{New: func() any {
	writer, _ := flate.NewWriter(nil, flate.BestCompression) // the level is valid
	return writer
}}

// Pack returns the answers as [assignment.Work.Code]. They are packed
// together, so that the versions of one growing file cost little more than the last.
func (a Answers) Pack() string {
	if len(a) == 0 {
		return ""
	}
	var packed bytes.Buffer
	writer, _ := writers.Get().(*flate.Writer)
	defer writers.Put(writer)
	writer.Reset(&packed)
	// None of this can fail: the values are text, and a buffer takes all.
	_ = json.NewEncoder(writer).Encode(a)
	_ = writer.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Unpack reads [assignment.Work.Code], and returns the answer that counts for each task.
func Unpack(code string) (Answers, error) {
	packs, err := UnpackEach(code)
	if err != nil {
		return nil, err
	}
	answers := Answers{}
	for _, pack := range packs {
		for key, answer := range pack {
			if last, found := answers[key]; !found || answer.Replaces(last) {
				answers[key] = answer
			}
		}
	}
	return answers, nil
}

// UnpackEach reads what [Answers.Pack] has written: one pack, or several that are joined.
func UnpackEach(code string) (packs []Answers, err error) {
	const leastCost = 16 << 10 // of a pack, so that a flood of tiny ones soon reaches the limit too
	limited := &io.LimitedReader{N: mostUnpacked}
	for pack := range strings.SplitSeq(code, assignment.PackSeparator) {
		if pack == "" {
			continue
		}
		limited.R = flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(pack)))
		limited.N -= leastCost
		var answers Answers
		switch err := json.NewDecoder(limited).Decode(&answers); {
		case err == nil:
			packs = append(packs, answers)
		case limited.N <= 0:
			return nil, fmt.Errorf("the code in the link is longer than the limit of %d MiB", mostUnpacked>>20)
		default:
			return nil, errors.New("the code in the link cannot be read")
		}
	}
	return packs, nil
}
