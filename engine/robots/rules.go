package robots

import (
	"slices"

	"robotworld/engine"
)

// Kinds lists the players, the robots and then everything else.
func (r rules) Kinds() []engine.Kind {
	kinds := slices.Clone(playerKinds[:])
	for _, robotType := range r.types {
		kinds = append(kinds, robotType.kind())
	}
	return append(kinds, r.scenery...)
}

// Setup picks the game's keys out of a link and gives each value one spelling.
// Beside a board, only the mode counts.
func (r rules) Setup(link engine.Fields) engine.Fields {
	if board, drawn := link["board"]; drawn {
		return r.boardSetup(board, link["mode"])
	}
	if order, err := r.readOrder(link); err == nil {
		return order.fields(r.defaults)
	}
	setup := engine.Fields{}
	for _, key := range r.setupKeys() {
		if link[key] != "" {
			setup[key] = link[key]
		}
	}
	return setup
}

// ReadMove reads one move's token.
func (r rules) ReadMove(moves string) (engine.Action, string, error) { return r.readMove(moves) }

// Deal makes the first position: a drawn board, or a random one.
func (r rules) Deal(setup engine.Fields, dice *engine.Dice) (engine.World, []string, error) {
	if err := r.checkCustom(); err != nil {
		return nil, nil, err
	}
	if board, drawn := setup["board"]; drawn {
		return r.dealBoard(board, setup["mode"])
	}
	order, err := r.readOrder(setup)
	if err != nil {
		return nil, nil, err
	}
	return newWorld(r.scatter(order, dice), r.types, order.Mode), nil, nil
}
