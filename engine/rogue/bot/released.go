package bot

import (
	"robotworld/engine"
	"robotworld/engine/rogue"
)

// Choose is [Bot.Act] in a world.
func (b *Bot) Choose(w *rogue.World) engine.Action { return b.Act(w.Observe()) }
