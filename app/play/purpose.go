package play

import (
	"maps"
	"slices"

	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// Purpose is what a match is played for: for fun, for the day's score, or as a
// task of an assignment. Every match has one. It is told what the player does,
// and says what that means for the score or the task.
type Purpose interface {
	// Moved follows every change of position, and Played each turn that is taken, given the game before it.
	Moved()
	Played(before engine.Record)
	// Allow calls take, which gives the player a help. If that costs a result, it asks the player first.
	Allow(help Help, take func())

	// Caption stands over the board.
	Caption() string
	// Badge says in a word what the match counts for, in the score line. Panel stands beside the board.
	// Either may be nil.
	Badge() view.Part
	Panel() view.Part

	// Commands adds the ways to restart and to share to the game's own commands.
	Commands(own []view.Command) []view.Command
	// WayBack returns what Undo does before the first move, or nil.
	WayBack() func()
	// Ending adds the result, and the ways to go on, to the game's own ending.
	Ending(own Ending) Ending
}

// Help is something besides a move that may cost the player a result.
type Help uint8

// The helps.
const (
	Hint     Help = iota
	Undo          // one turn back
	Redo          // one turn on
	PlayOn        // from another turn of a replay
	Restart       // back to the start
	SeeBoard      // all of it, in the editor
)

// FreePlay is the [Purpose] of a match that nobody has set. A game's own purposes embed it.
type FreePlay struct{ Match *Match }

// Moved does nothing.
func (FreePlay) Moved() {}

// Played does nothing.
func (FreePlay) Played(engine.Record) {}

// Allow never asks.
func (FreePlay) Allow(_ Help, take func()) { take() }

// Caption is the link's title.
func (f FreePlay) Caption() string { return f.Match.link.Title() }

// Badge is nil.
func (FreePlay) Badge() view.Part { return nil }

// WayBack leads to the game that this one replaced.
func (f FreePlay) WayBack() func() { return f.Match.Navigate.WayBack() }

// Panel shows the best win from this start, unless the ending is as good.
func (f FreePlay) Panel() view.Part {
	m := f.Match
	best := m.betterWin()
	if best == nil || m.replay.on {
		return nil
	}
	text := view.Text{Text: "Your best: won in " + engine.Count(best.Turns, "turn") + "."}
	return view.NewBox("best", text, view.Command{Action: "best", Label: "Copy link", Run: f.copyBest})
}

// copyResult gives the best result, since that is the one to hand in. Share gives the game on the screen.
func (f FreePlay) copyResult() {
	m := f.Match
	if m.betterWin() != nil {
		f.copyBest()
		return
	}
	m.Share.ShowResult("Your result", m.link.Position(m.Record()))
}

func (f FreePlay) copyBest() {
	m := f.Match
	m.Share.ShowResult("Your best result", m.link.Position(*m.saver.best))
}

// Commands puts Restart in a narrow toolbar in a frame, and otherwise Share. There is no room for both.
func (f FreePlay) Commands(own []view.Command) []view.Command {
	restart := f.Match.RestartCommand(view.WideBar)
	share := f.Match.ShareCommand(view.Bar)
	if f.Match.link.Embedded() {
		restart.Place = view.Bar
		share.Place = view.WideBar
	}
	return slices.Concat([]view.Command{restart}, f.waysBack(), own, []view.Command{share})
}

// waysBack lead to the game before, the best result and the usual settings, where there are any.
func (f FreePlay) waysBack() (commands []view.Command) {
	m := f.Match
	if back := f.WayBack(); back != nil {
		commands = append(commands, view.Command{
			Action: "back", Label: "Back to the previous game", Icon: "previous", Place: view.Menu, Run: back,
		})
	}
	if m.saver.best != nil {
		commands = append(commands, view.Command{
			Action: "best", Label: "Copy my best result", Icon: "copy", Place: view.Menu, Run: f.copyBest,
		})
	}
	settings, remembered := m.saver.library.Settings(m.session.Game())
	if remembered && maps.Equal(settings.Record.Setup, m.link.Record.Setup) && settings.Fair() == m.link.Fair() {
		commands = append(commands, view.Command{
			Action: "classic", Label: "Back to classic", Class: "aside", Feature: link.Settings, Site: true,
			Place: view.UnderBoard, Run: func() { m.StartClassic(settings.Record.Game) },
		})
	}
	return commands
}

// Ending adds each usual next step that the game has no command of its own for.
func (f FreePlay) Ending(own Ending) Ending {
	own.Commands = view.Merge(own.Commands, f.nextSteps())
	return own
}

// nextSteps lists what every ending offers. A board that somebody has chosen is tried again before it is left.
func (f FreePlay) nextSteps() []view.Command {
	m := f.Match
	l := f.Match.link
	again := m.NewGameCommand("New game")
	retry := m.RetryCommand()
	result := view.Command{Action: "result", Label: "Copy my result", Run: f.copyResult}
	chosen := l.Title() != "" || l.Embedded() || l.Board() != "" || l.From() != ""
	switch won := m.Status() == engine.Won; {
	case l.OpenEnded() || won && !chosen:
		return []view.Command{again, retry, result}
	case won:
		result.Primary = true
		return []view.Command{result, retry, again}
	default:
		return []view.Command{retry, again, result}
	}
}
