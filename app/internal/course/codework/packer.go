package codework

import (
	"reflect"

	"robotworld/app/internal/course/coding"
)

// packer remembers its last pack under each name. The page asks for its links
// each time that it is drawn, and a key should cost only the file that it has changed.
type packer map[string]pack

type pack struct {
	answers coding.Answers
	text    string
}

func (p packer) pack(name string, answers coding.Answers) string {
	if !reflect.DeepEqual(p[name].answers, answers) {
		p[name] = pack{answers, answers.Pack()}
	}
	return p[name].text
}
