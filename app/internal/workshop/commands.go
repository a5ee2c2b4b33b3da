package workshop

import (
	"robotworld/app/view"
)

// courseCommands are a course's own buttons, beside Check and Watch. One that has a board to show uses [step.host].
func courseCommands(s *step) (commands []view.Command) {
	return commands
}
