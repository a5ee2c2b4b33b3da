package homework

import "robotworld/app/view"

// needsOwnTab reports whether work that is done in this frame would be gone when the browser closes.
// A course platform keeps a package's work itself.
func (h *homework) needsOwnTab() bool {
	return h.env.host.Share.Site.Forgetful && h.platform == nil && !h.packaged && !h.env.onTrial()
}

// leadToOwnTab stands in place of the tasks, so that no work is ever at risk.
func (h *homework) leadToOwnTab() view.Part {
	address := h.tabAddress(firstView(h.set))
	var id view.Part
	if h.student != "" {
		id = h.idRow("Not you?")
	}
	return view.NewBox("homework own-tab",
		id,
		view.Text{Text: "This browser forgets all that is done inside this course page when it closes." +
			" So do this assignment in a tab of its own."},
		view.Row(h.env.host.Share.NewTab(address)),
		view.Field{Label: "If no tab opens, paste this link into one", Value: address},
		instructions(h.set.Text))
}
