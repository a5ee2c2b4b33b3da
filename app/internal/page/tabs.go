package page

import (
	"slices"

	"robotworld/app/internal/lobby"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
)

// addGameTabs gives the page a tab for each game. A frame has the way to a browser tab of its own instead.
func (p *Page) addGameTabs(v *view.Page) {
	if v.Embedded {
		addBeforeMenu(v, p.Share.NewTab(p.Match().Link().Position(p.Match().SharedRecord())))
		return
	}
	for _, game := range p.games {
		tab := tabOf(game)
		if p.window.width >= roomyWindow {
			tab.Label = game.Profile().Title
		}
		tab.Pressed = view.Pressed(game.Rules().Name() == p.game().Rules().Name())
		tab.Run = func() { p.switchGame(game) }
		if starter, starts := game.(play.Starter); starts {
			tab.Run = func() { p.startOrResume(starter) }
		}
		v.Tabs = append(v.Tabs, tab)
	}
	if p.Match().Link().Offers(link.New) {
		v.Tabs = append(v.Tabs, view.Command{Action: "ways", Label: "Ways to play", Icon: "ways", Class: "all-ways", Run: p.showWays})
	}
}

// addHomeworkTabs is addGameTabs in an assignment. Over a task's board, the tasks take the games' place.
func (p *Page) addHomeworkTabs(v *view.Page) {
	const stripHeight = 44
	if v.Embedded && p.homework.Platform == nil { // a course platform would not hear a new tab
		addBeforeMenu(v, p.Share.NewTabAt(p.homework.Address()))
	}
	if v.Scene == nil {
		v.Tabs = view.Buttons(p.exits())
		return
	}
	v.Tabs, v.TabsLabel = p.homework.Tabs(p.window.roomForTasks(p.homework.OnTrial())), "Tasks"
	v.Classes = append(v.Classes, "on-task")
	v.NeededHeight += stripHeight
}

// exits lead out of an assignment to each game, unless a frame has just the assignment.
func (p *Page) exits() (exits []view.Command) {
	if p.Match().Link().Embedded() {
		return nil
	}
	for _, game := range p.games {
		request := p.history.Switch(link.Link{}, game.Rules())
		if _, starts := game.(play.Starter); starts {
			request.Mode = lobby.Unfinished
		}
		exit := tabOf(game)
		exit.Run = func() { p.open(trip{Request: request}) }
		exits = append(exits, exit)
	}
	return exits
}

// tabOf returns a game's button, which does nothing yet.
func tabOf(game play.Game) view.Command {
	rules := game.Rules()
	tab := view.Command{Action: "game-" + rules.Name(), Label: game.Profile().Short, Picture: view.SpriteOf(rules, "player")}
	if _, starts := game.(play.Starter); starts {
		tab.Action = rules.Name()
	}
	return tab
}

func addBeforeMenu(v *view.Page, part view.Part) {
	v.Toolbar = slices.Insert(v.Toolbar, len(v.Toolbar)-1, part)
}
