package driver

import (
	"encoding/json"

	"github.com/chromedp/cdproto/accessibility"
)

// Spoken returns the names that a screen reader is given for the elements of
// a role, in the order of the document.
func (p *Page) Spoken(role string) (names []string) {
	p.t.Helper()
	query := accessibility.QueryAXTreeParams{ObjectID: p.element("body"), Role: role}
	found := Call(p, accessibility.QueryAXTree, query)
	for _, node := range found.Nodes {
		if !node.Ignored {
			names = append(names, words(node.Name))
		}
	}
	return names
}

// Focused returns the role and name that a screen reader is given for the
// element with the focus, or for its active descendant.
func (p *Page) Focused() (role, name string) {
	p.t.Helper()
	element, err := p.send("document.activeElement.ariaActiveDescendantElement ?? document.activeElement", nil, false)
	if err != nil {
		p.t.Fatalf("finding the focus: %v", err)
	}
	query := accessibility.GetPartialAXTreeParams{ObjectID: element.ObjectID, FetchRelatives: new(false)}
	tree := Call(p, accessibility.GetPartialAXTree, query)
	return words(tree.Nodes[0].Role), words(tree.Nodes[0].Name)
}

func words(value *accessibility.Value) (text string) {
	if value != nil {
		_ = json.Unmarshal(value.Value, &text) // what is not text is not spoken
	}
	return text
}
