// Package content holds the creatures, items and terrain of Rogue, each as one
// value that brings its own behaviour. It uses only the exported names of package
// rules, so whatever is done here can be done from outside the project too.
//
// Links depend on these numbers and behaviours. To change one, add a new kind
// for a new version of the rules.
package content

import "robotworld/engine/rogue/rules"

// Player has no behaviour: the keys choose his actions.
var Player = &rules.Kind{
	Name: "player", Symbol: rules.PlayerSymbol, HP: 20, Attack: 16, Defence: 4, Damage: 3,
	About: "You. Step at a creature to attack it. Wounds do not mend by themselves.",
}
