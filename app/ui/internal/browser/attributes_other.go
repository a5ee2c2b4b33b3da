//go:build !js

package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Attributes writes the attributes of many elements quickly. Outside a browser there are none.
type Attributes struct{}

// AttributesOf returns a writer for a list of elements, which it knows by their numbers.
func AttributesOf(app.Value) *Attributes { return &Attributes{} }

// Write sets an attribute, or removes it if the value is "".
func (*Attributes) Write(_ int, _, _ string, _ bool) {}
