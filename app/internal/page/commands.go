package page

import (
	"slices"

	"robotworld/app/link"
	"robotworld/app/view"
)

// commands lists all that can be asked for now, in the order of the toolbar, with the keys that the player has chosen.
func (p *Page) commands() []view.Command {
	all := p.allCommands()
	set := p.keyset(all)
	commands := view.Offered(p.Screens.Subject().Link, all)
	for i, command := range commands {
		commands[i].Keys = set.Keys(command.Action)
	}
	return commands
}

// allCommands also has those that the link leaves out, since the keys hold for every link.
func (p *Page) allCommands() []view.Command {
	return view.Merge(p.screenCommands(), p.tools.commands(), p.ownCommands())
}

// screenCommands are those of the top screen. While the next is on its way, they wait to be asked of that one.
func (p *Page) screenCommands() []view.Command {
	commands := p.Screens.Top().Commands()
	for i, command := range commands {
		if p.Screens.Waiting() && command.Feature != link.New { // another deal simply takes this one's place
			commands[i].Disabled = false
			commands[i].Run = func() { p.Screens.Hold(func() { p.Run(command.Action) }) }
		}
	}
	return commands
}

func (p *Page) ownCommands() []view.Command {
	subject := p.Screens.Subject()
	host := p.Lobby.Host()
	help := view.Command{Action: "help", Label: "Help", Icon: "help", Keys: "?", Place: view.Bar, Run: p.showHelp}
	if subject.Link.Embedded() {
		help.Place = view.WideBar
	}
	if subject.Aside {
		help.Place = view.Menu
	}
	commands := []view.Command{help}
	if subject.Game != nil {
		commands = append(commands, view.Command{
			Action: "keys", Label: "Change keys", Icon: "keys", Place: view.Menu, Run: p.showKeys,
		})
	}
	return append(commands,
		host.SoundSwitch(),
		host.Switch(symbolsPreference, "Plain symbols"),
		view.Command{Action: "menu", Label: "Menu", Icon: "menu", Keys: "/", Place: view.Bar, Run: p.showMenu})
}

// Run runs the command with an action's name, and reports whether it is on offer.
func (p *Page) Run(action string) bool {
	if p.Screens.Top() == nil {
		return false
	}
	commands := p.commands()
	i := slices.IndexFunc(commands, func(c view.Command) bool { return c.Action == action })
	if i >= 0 {
		commands[i].Run()
	}
	return i >= 0
}
