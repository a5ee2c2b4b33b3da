package e2e

import (
	"sync"
	"testing"

	"robotworld/engine"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/bot"
	"robotworld/web/e2e/driver"
)

// ambush has a player with a full pack on a fourth tool, and a boar about to charge him.
var ambush = rogueMap("@^[(H     O/###########/A#########*") + "&v=2&moves=6ga6ga6ga65"

// atTheStairs returns a link to the first choice of a dungeon.
var atTheStairs = sync.OnceValue(func() string {
	session, err := engine.Open(engine.Record{Game: rogue.Game{}, Version: 2, Seed: "2"}, engine.Unpaced)
	for err == nil && !session.State().World.(*rogue.World).View().OnStairs() {
		err = session.Play(bot.Walker{}.Act(session.State().World.Observe()))
	}
	if err != nil {
		panic(err)
	}
	return session.Record().String()
})

func TestADungeonIsPlayedByTouchAndItsMarksHold(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, ambush, driver.Phone(360, 640))
	p.WaitFor(`td[data-hostile][data-kind^=boar]`)
	p.WaitFor(`td[data-threat][data-kind^=player]`)
	p.Tap(driver.Action("slot-2"))
	p.Tap(`td.reach[data-x="5"]`)
	p.sees(ambush + "tb6")
	p.WaitText(".stats", "Hits:20(20)")

	p.open(atTheStairs())
	p.Tap("button[data-choice]")
	p.WaitText(".stats", "Level:2")
}
