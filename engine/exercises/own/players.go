package own

import (
	"errors"
	"fmt"
	"slices"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/players"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/run"
	"robotworld/engine/run/bot"
)

// version is that of every game's rules here, so that a case stays the same for good.
const version = 1

// playing is the rules of a player, in RobotWars or in Run.
type playing struct{ game engine.Game }

func (p playing) read(text string) (grid.Grid[rune], error) {
	return p.symbolsOf(engine.NewRecordOfVersion(p.game, version, engine.BoardSetup(text), "0"))
}

func (playing) symbolsOf(record engine.Record) (symbols grid.Grid[rune], err error) {
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		return symbols, err
	}
	if notices := session.Notices(); len(notices) > 0 {
		return symbols, unsureError(notices)
	}
	if w, isClassic := session.State().World.(*robots.World); isClassic && w.Mode() != robots.Solo {
		return symbols, errors.New("a program plays alone, with no second player")
	}
	return session.State().World.Symbols(), nil
}

func (p playing) start(symbols grid.Grid[rune]) engine.Record {
	return engine.NewRecordOfVersion(p.game, version, engine.BoardSetup(grid.WriteText(symbols)), "0")
}

func (p playing) deal(settings engine.Fields, seed string) (engine.Record, error) {
	record := engine.NewRecordOfVersion(p.game, version, p.game.Rules(version).Setup(settings), seed)
	symbols, err := p.symbolsOf(record)
	if err != nil {
		return record, err
	}
	return record, checkSize(symbols.Width(), symbols.Height())
}

func (playing) driver(p *exercises.Program) driver { return playerDriver{players.Asking(p)} }

type playerDriver struct{ player players.Player }

func (playerDriver) open(record engine.Record) (*engine.Session, error) {
	return engine.Open(record, engine.Unpaced)
}

func (d playerDriver) advance(games []*game) (int, error) {
	turns := make([]players.Turn, len(games))
	for i, g := range games {
		turns[i] = players.Turn{Game: g.index, First: g.session.Len() == 0, World: g.world()}
	}
	actions, err := d.player.Choose(turns)
	for i, action := range actions {
		playMove(games[i], action)
	}
	return len(actions), err
}

func playMove(g *game, action engine.Action) {
	move := fmt.Sprint("On this board its move ", g.session.Len()+1)
	if isGamble(g.world(), action) {
		g.end("left-to-luck", move+" left the game to luck.", "Each of these boards can be done without luck.")
		return
	}
	if err := g.session.Play(action); err != nil {
		g.end("refused-move", fmt.Sprintf("%s was refused: %v.", move, err),
			"Choose only a move whose outlook is legal.")
		g.isFault = true
	} else if g.world().Status() == engine.Lost {
		g.end("game-lost", move+" lost the game.", "Look further ahead: a move that is safe now can lead into a trap.")
	}
}

func isGamble(world engine.World, action engine.Action) bool {
	if w, isRun := world.(*run.World); isRun {
		return action == run.Teleport{} && w.Teleports() == 0
	}
	report, legal := robots.NewScout(world.(*robots.World)).Try(action.(robots.Move))
	return legal && report.OpenDraw > 0
}

// sureMoves returns what comes of each move from a position that needs no luck and does not lose.
func sureMoves(scout *robots.Scout, from robots.Position, s *search) (reports []robots.ScoutReport) {
	directions := grid.Directions()
	if !s.spend(len(directions)) {
		return nil
	}
	scout.GoTo(from)
	for _, d := range directions {
		if report, legal := scout.Try(robots.Move(d)); legal && report.OpenDraw == 0 && report.Status != engine.Lost {
			reports = append(reports, report)
		}
	}
	return reports
}

func isWin(report robots.ScoutReport) bool { return report.Status == engine.Won }

// standsStill returns how the game stands for a player who has stayed for so many turns.
func standsStill(w *robots.World, turns int) engine.Status {
	scout := robots.NewScout(w)
	for range turns {
		report, _ := scout.Try(robots.Move(grid.Stay)) // that is always legal
		if report.OpenDraw > 0 {
			return engine.Lost
		}
		if report.Status != engine.Playing {
			return report.Status
		}
		scout.GoTo(report.Position)
	}
	return engine.Playing
}

// winning asks for a win, perhaps in at most par plus a number of moves.
type winning struct{ withinPar bool }

// spareTurns are given beyond par where any win counts.
const spareTurns = 40

func (a winning) turns(state engine.State, number int, s *search) int {
	w := state.World.(*robots.World)
	if !a.withinPar {
		number = spareTurns
	}
	if s.isDealt && standsStill(w, spareTurns) == engine.Won {
		return 0
	}
	scout := robots.NewScout(w)
	seen := map[robots.Position]bool{w.Position(): true}
	for par, positions := 1, []robots.Position{w.Position()}; len(positions) > 0; par++ {
		var next []robots.Position
		for _, position := range positions {
			for _, report := range sureMoves(scout, position, s) {
				if isWin(report) {
					return par + number
				}
				if !seen[report.Position] {
					seen[report.Position] = true
					next = append(next, report.Position)
				}
			}
		}
		positions = next
	}
	return 0
}

func (winning) isMet(g *game, _ int) bool { return g.world().Status() == engine.Won }

// surviving asks that the player is alive after a number of turns, or has won.
type surviving struct{}

func (surviving) turns(state engine.State, number int, s *search) int {
	w := state.World.(*robots.World)
	if s.isDealt && standsStill(w, number) != engine.Lost {
		return 0
	}
	scout := robots.NewScout(w)
	tooShort := map[robots.Position]int{} // the fewest turns that cannot be survived from there
	var survives func(from robots.Position, turns int) bool
	survives = func(from robots.Position, turns int) bool {
		if failed, isKnown := tooShort[from]; turns == 0 || isKnown && turns >= failed {
			return turns == 0
		}
		found := slices.ContainsFunc(sureMoves(scout, from, s), func(report robots.ScoutReport) bool {
			return isWin(report) || survives(report.Position, turns-1)
		})
		tooShort[from] = turns // if it is found, the search is over
		return found
	}
	if !survives(w.Position(), number) {
		return 0
	}
	return number
}

func (surviving) isMet(g *game, number int) bool {
	return g.world().Status() == engine.Won || g.session.Len() == number
}

// clearing asks that a number of Run's waves are cleared.
type clearing struct{}

const turnsForAWave = 80

// turns lets the game's own planner play. It gets half the turns, and sees no more than a student's program does.
func (clearing) turns(state engine.State, number int, s *search) int {
	const turnEffort = 60
	var planner bot.Planner
	start := state.World
	if _, canWait := bot.TrySafely(start.(*run.World), run.WaitOut{}); canWait && s.isDealt {
		return 0
	}
	for range number * turnsForAWave / 2 {
		s.played += turnEffort
		action := planner.Act(state.World)
		if isGamble(state.World, action) {
			return 0
		}
		var err error
		if state, _, err = engine.Step(state, action); err != nil {
			return 0
		}
		if wavesCleared(start, state.World) == number {
			return number * turnsForAWave
		}
	}
	return 0
}

func (clearing) isMet(g *game, number int) bool {
	return wavesCleared(g.session.Start().World, g.world()) == number
}

func wavesCleared(start, now engine.World) int {
	waves := now.(*run.World).Wave() - start.(*run.World).Wave()
	if now.(*run.World).Cleared() {
		waves++
	}
	return waves
}
