package scene

import (
	"fmt"
	"strings"

	"robotworld/engine"
	"robotworld/engine/urltext"
)

// LayerClass returns the classes that draw a kind's picture on one layer of an
// element: "top", "under" or "ghost".
func LayerClass(layer string, game engine.Game, kind string) string {
	class := layer + " " + layer + "-" + game.Name() + "-" + kind
	if base := game.BaseGame(); base != nil {
		class += " " + layer + "-" + base.Name() + "-" + kind
	}
	return class
}

// SymbolStyles returns the CSS that gives each kind of a game its symbol on the
// board, and its picture where the kind brings one.
func SymbolStyles(game engine.Game) string {
	var css strings.Builder
	for _, kind := range engine.AllKinds(game) {
		sprite := game.Name() + "-" + kind.Name
		fmt.Fprintf(&css, `td.top-%[1]s::after,td.ghost-%[1]s::before{content:"\%[2]x"}`, sprite, kind.Symbol)
		if kind.Picture != "" {
			css.WriteString(pictureStyle(sprite, kind.Picture))
		}
	}
	return css.String()
}

func pictureStyle(sprite, svg string) string {
	if !strings.Contains(svg, "xmlns=") { // inside a page it can be left out, but not in an image
		svg = strings.Replace(svg, "<svg", `<svg xmlns="http://www.w3.org/2000/svg"`, 1)
	}
	pieces := fmt.Sprintf(".pictures .top-%[1]s::after,.pictures .ghost-%[1]s::before", sprite)
	escaped := strings.ReplaceAll(urltext.Escape(strings.TrimSpace(svg)), "+", "%20")
	image := `url("data:image/svg+xml,` + escaped + `")`
	return fmt.Sprintf(`%[1]s,.pictures .under-%[2]s{background-image:%[3]s}%[1]s{content:""}`, pieces, sprite, image)
}
