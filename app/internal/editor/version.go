package editor

import (
	"fmt"
	"slices"

	"robotworld/app/internal/editor/draft"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// palettesOf returns a palette for each version of a game, from 1 up.
func palettesOf(game play.Game, rules engine.Game) (palettes []draft.Palette) {
	for version := 1; version <= rules.Version(); version++ {
		kinds := engine.Record{Game: rules, Version: version}.Rules().Kinds()
		profile := game.Profile(version)
		palettes = append(palettes, draft.Palette{Kinds: kinds, Blank: profile.Blank, Single: profile.Single})
	}
	return palettes
}

// versionChoice has a button for each version, in a game that has several.
func (e *Editor) versionChoice() view.Part {
	newest := e.rules.Game.Version()
	if newest == 1 {
		return nil
	}
	choice := view.Box{Class: "row versions", Label: "The rules that this board is played by"}
	for version := 1; version <= newest; version++ {
		button := view.Command{
			Action: fmt.Sprint("version-", version), Label: fmt.Sprint("Version ", version), Detail: "older rules",
			Pressed: view.Pressed(version == e.draft.Version()), Run: func() { e.switchVersion(version) },
		}
		if version == newest {
			button.Detail = "newest rules"
		}
		choice.Parts = append(choice.Parts, button)
	}
	return choice
}

// switchVersion asks first if the board has pieces that the version lacks.
func (e *Editor) switchVersion(version int) {
	symbols, lost := e.draft.Translate(version)
	done := fmt.Sprintf("The board is played by version %d of the rules, and has its pieces to paint with.", version)
	if lost == nil {
		e.change(painting, func() { e.draft.ReplaceAs(version, symbols) })
		e.tell(done)
		return
	}
	pieces := engine.Count(len(lost), "piece")
	lacking := engine.List(slices.Compact(slices.Sorted(slices.Values(lost))), "or")
	reason := fmt.Sprintf("Version %d has no %s, so the switch erases %s.", version, lacking, pieces) +
		" The draft as it is now stays in Saved games."
	e.dialogs.Confirm(fmt.Sprintf("Switch to version %d?", version), reason, "Erase and switch", func() {
		e.replace(version, symbols)
		e.tell(done + " Undo brings back what was erased.")
	})
}
