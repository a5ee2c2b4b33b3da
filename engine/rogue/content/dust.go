package content

import "robotworld/engine/rogue/rules"

// Dust does nothing.
var Dust = &rules.Kind{
	Name: "dust", Article: "some", Symbol: '.', HP: 1, Litter: true,
	About: "Good for nothing, but yours if you want it.",
}
