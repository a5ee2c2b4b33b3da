package browser

// outbox holds back what need not delay the drawing of a move: writing the database, and telling other tabs.
// The saves' journal has the move already.
type outbox struct {
	turns   *turns
	waiting []func()
}

// add calls send once the browser has had a turn, or at an earlier flush.
func (o *outbox) add(send func()) {
	if o.waiting == nil {
		o.turns.after(o.flush)
	}
	o.waiting = append(o.waiting, send)
}

func (o *outbox) flush() {
	waiting := o.waiting
	o.waiting = nil
	for _, send := range waiting {
		send()
	}
}

// SendNow sends what is held back. Call it before the program ends.
func (t *Tab) SendNow() { t.outbox.flush() }
