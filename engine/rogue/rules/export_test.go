package rules

// WithOtherSecrets returns w with all that is out of sight swapped for things that pick chooses.
func WithOtherSecrets(w *World, pick func() *Kind) *World {
	other := *w
	other.level = w.level.fork()
	b := Builder{other, map[*Kind]Pile{}}
	for p := range w.level.Squares() {
		if !w.View().Sees(p) {
			other.level.setThings(p, Pile{})
			other.level.stand(0, p)
			b.Put(&other.level, pick(), p)
		}
	}
	return &other
}

// NextLevel returns the level under w's, as it was built.
func NextLevel(w *World) *Level { return w.below[0] }
