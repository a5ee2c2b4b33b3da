package homework

import (
	"slices"

	"robotworld/app/view"
)

// Commands lists what can be asked for on every screen of the assignment.
func (h *Homework) Commands() []view.Command {
	if !h.OnTrial() {
		return nil
	}
	return []view.Command{{Action: "end-trial", Label: "End the trial", Icon: "close", Place: view.Bar, Primary: true, Run: h.Trial.End}}
}

// FitCommands changes the page's usual commands for an assignment, which has Hand in for sharing and keeps its own results.
func (h *Homework) FitCommands(commands []view.Command) []view.Command {
	commands = slices.DeleteFunc(commands, func(c view.Command) bool { return c.Action == "saved" })
	for i := range commands {
		switch c := &commands[i]; {
		case c.Action == "share":
			c.Label, c.Place = "Share this game", view.Menu
		case c.Action == "restart":
			c.Place = view.Bar
		case c.Action == "assignment" && h.OnTrial():
			c.Run = h.Trial.End
		case c.Action == "assignment":
			c.Label, c.Run = "Change this assignment", func() { h.Change(h.set) }
		}
	}
	if h.open == nil { // the list is a screen, and has given its own
		return commands
	}
	return append(h.Commands(), commands...)
}

// GiveOut shows the ways to give the assignment to a class.
func (h *Homework) GiveOut() { h.ShowGiveOut(h.set) }
