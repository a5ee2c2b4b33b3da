package robots

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
)

// order is all that a link asks to have dealt at random.
type order struct {
	Settings
	portals portalPlan
	custom  []batch // by name, so that the order of calls to [Game.With] cannot change a deal
}

// batch is some robots of one custom type.
type batch struct {
	RobotType
	count int
}

func (r rules) setupKeys() []string {
	keys := slices.Collect(maps.Keys(r.defaults.allFields()))
	for _, robotType := range r.custom {
		keys = append(keys, robotType.key())
	}
	return keys
}

// readOrder refuses, with the cause, a value that cannot be read and an order
// that cannot be dealt.
func (r rules) readOrder(link engine.Fields) (order, error) {
	o := order{Settings: r.defaults}
	err := o.read(link)
	for _, robotType := range r.custom {
		b := batch{RobotType: robotType}
		err = cmp.Or(err, readCount(link, b.key(), &b.count))
		o.custom = append(o.custom, b)
	}
	if err != nil {
		return order{}, err
	}
	slices.SortFunc(o.custom, func(a, b batch) int { return strings.Compare(a.key(), b.key()) })

	o.portals, err = readPortals(cmp.Or(tidy(link["portals"]), o.Portals), o.Width, o.Height)
	if err != nil {
		return order{}, err
	}
	o.Portals = o.portals.spelling
	if err := o.checkFit(); err != nil {
		return order{}, err
	}
	return o, nil
}

func (o order) checkFit() error {
	robots := o.Robots + o.Diagonal + o.Fast
	for _, b := range o.custom {
		robots += b.count
	}
	if robots == 0 {
		return errors.New("a game needs at least one robot")
	}
	if pieces := o.Mode.players() + robots + o.Scrap + o.Walls + o.portals.count(); pieces > o.Width*o.Height {
		return fmt.Errorf("the pieces do not fit: players, robots, scrap, walls and portals need %d squares, but a %dx%d board has only %d",
			pieces, o.Width, o.Height, o.Width*o.Height)
	}
	return nil
}

// fields returns the order as a link's keys. A custom count is written even
// when it is 0, because a new game with no count gets one robot of each type.
func (o order) fields(defaults Settings) engine.Fields {
	fields := o.changesFrom(defaults)
	for _, b := range o.custom {
		fields[b.key()] = strconv.Itoa(b.count)
	}
	return fields
}
