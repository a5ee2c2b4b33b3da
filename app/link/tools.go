package link

import (
	"slices"
	"strings"

	"robotworld/engine"
)

// Tool is a help that a link may leave out.
type Tool string

// The tools, as the tools key spells them.
const (
	Undo     Tool = "undo"
	Hint     Tool = "hint"
	Preview  Tool = "preview"
	New      Tool = "new"
	Settings Tool = "settings"
	Edit     Tool = "edit"
)

// Tools lists every tool.
func Tools() []Tool { return []Tool{Undo, Hint, Preview, New, Settings, Edit} }

// Offers reports whether a tool is on offer.
func (l Link) Offers(tool Tool) bool {
	if !l.Has(engine.ToolsKey) {
		return true
	}
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' }
	return slices.Contains(strings.FieldsFunc(strings.ToLower(l.Get(engine.ToolsKey)), isSeparator), string(tool))
}

// Offering returns l with just these tools.
func (l Link) Offering(tools []Tool) Link {
	l = l.Set(engine.ToolsKey, "")
	if len(tools) < len(Tools()) {
		var names []string
		for _, tool := range tools {
			names = append(names, string(tool))
		}
		l.fields.Set(engine.ToolsKey, strings.Join(names, ",")) // also when that is empty
	}
	return l
}

// WithTool returns l with one tool on offer or not, and the others as they are.
func (l Link) WithTool(tool Tool, offered bool) Link {
	return l.Offering(slices.DeleteFunc(Tools(), func(other Tool) bool {
		if other == tool {
			return !offered
		}
		return !l.Offers(other)
	}))
}
