package editor

import (
	"strings"

	"robotworld/app/input"
	"robotworld/app/internal/editor/draft"
	"robotworld/app/internal/page"
	"robotworld/app/internal/saves"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// fileStem is the name of a downloaded board, less the ending and any number that the browser adds.
func fileStem(game engine.Game) string { return game.Name() + "-board" }

// downloadedFrom returns the game whose editor wrote a file, or nil. The symbols
// cannot tell, since one board may be a board of several games.
func downloadedFrom(games play.Games, text input.Text) play.Game {
	for _, game := range games {
		if strings.HasPrefix(text.FileName, fileStem(game.Rules())) && isBoardOf(game, text.Data) {
			return game
		}
	}
	return nil
}

// gameFor returns the first game that board text fits, or nil.
func gameFor(games play.Games, data string) play.Game {
	for _, game := range games {
		if isBoardOf(game, data) {
			return game
		}
	}
	return nil
}

func isBoardOf(game play.Game, data string) bool {
	return fits(palettesOf(game, game.Rules()), data, grid.Version(data))
}

// fits reports whether there is a palette of that version, and it reads board text with nothing to assume.
func fits(palettes []draft.Palette, data string, version int) bool {
	if engine.CheckVersion(version, len(palettes)) != nil {
		return false
	}
	text, err := palettes[version-1].Read(data)
	return err == nil && len(text.Notices) == 0
}

// OpenBoard shows board text in the editor of its game, and reports whether it is a board.
func OpenBoard(p *page.Page, text input.Text) bool {
	game := downloadedFrom(p.Games, text)
	if game == nil {
		onScreen := p.Games[0]
		if m := p.Lobby.Match(); m != nil {
			onScreen = p.Games.Find(m.Session().Game())
		}
		game = gameFor(append(play.Games{onScreen}, p.Games...), text.Data)
	}
	if game != nil {
		pageOfEditor{p}.OpenBoard(game, text)
	}
	return game != nil
}

// DraftPicture returns a small picture of a saved draft, or nil if that cannot be read.
func DraftPicture(games play.Games, saved saves.Save) *view.BoardPicture {
	game := games.Find(saved.Link.Record.Game)
	d := draft.New(palettesOf(game, game.Rules()), 1, grid.Grid[rune]{})
	if _, err := d.Open(saved.Link.Board()); err != nil {
		return nil
	}
	var player grid.Point
	for at, symbol := range d.Symbols().All() {
		if strings.ContainsRune(d.Palette().Single, symbol) {
			player = at
		}
	}
	return view.PictureAround(game.Rules(), d.Board(), player)
}
