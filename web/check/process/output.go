package process

import "sync"

// Limits on what a program prints, in bytes.
const (
	// floodBytes, during one question, stops it at once.
	floodBytes = 10_000_000
	// muchBytes makes printing the reason why a question has run out of time.
	muchBytes = 100_000
	keptBytes = 100_000
)

// output keeps the end of what a program prints.
type output struct {
	flooded chan struct{}

	lock       sync.Mutex
	tail       []byte
	inQuestion int
}

func newOutput() *output { return &output{flooded: make(chan struct{}, 1)} }

func (o *output) Write(data []byte) (int, error) {
	o.lock.Lock()
	defer o.lock.Unlock()
	o.tail = append(o.tail, data...)
	o.tail = o.tail[max(0, len(o.tail)-keptBytes):]
	o.inQuestion += len(data)
	if o.inQuestion > floodBytes && len(o.flooded) == 0 {
		o.flooded <- struct{}{}
	}
	return len(data), nil
}

func (o *output) beginQuestion() {
	o.lock.Lock()
	defer o.lock.Unlock()
	o.inQuestion = 0
}

func (o *output) isMuch() bool {
	o.lock.Lock()
	defer o.lock.Unlock()
	return o.inQuestion > muchBytes
}

func (o *output) String() string {
	o.lock.Lock()
	defer o.lock.Unlock()
	return string(o.tail)
}
