package records

import (
	"strconv"

	"robotworld/app/internal/scores"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Purpose returns what a match of the game is played for, for [play.Game.Purpose].
func (g *Game) Purpose(m *play.Match) play.Purpose {
	free := play.FreePlay{Match: m}
	if !g.applies(m.Record()) {
		return free
	}
	k := &keeper{FreePlay: free, game: g, store: g.store(m.Host), openedWith: m.Record().Moves}
	k.last.DailyOf = g.dayOf(m.Record().Start())
	k.last.Received = m.Received || m.Link().Record.Moves != ""
	if m.Received && g.Puzzles != nil {
		k.store.Receive(m.Record())
	}
	k.position()
	return k
}

// keeper is the [play.Purpose] of a match that can count. All that it says follows from [keeper.standing].
type keeper struct {
	play.FreePlay
	game  *Game
	store scores.Store
	last  scores.Position // what [keeper.position] has last returned

	openedWith string // the moves
}

// position returns the game as it stands, wherever a replay has got to.
func (k *keeper) position() scores.Position {
	m := k.Match
	k.last.Record = m.Record()
	k.last.Day = today(m.Host)
	if m.Turn() == k.last.Record.Turns {
		k.last.Over = !m.Playing()
		k.last.Won = m.Status() == engine.Won
		k.last.Score, k.last.Stage = k.result()
	}
	return k.last
}

// result gives a puzzle a score that is higher for fewer turns, and its par for a stage.
func (k *keeper) result() (score, stage int) {
	m := k.Match
	if k.game.Puzzles == nil {
		return k.game.Result(m.World())
	}
	if assessment, _ := m.Assessment(); m.Link().Offers(link.Hint) {
		stage = assessment.Par
	}
	return -m.Turn(), stage
}

func (k *keeper) standing() scores.Standing { return k.store.Standing(k.position()) }

// Moved keeps the position up to date, for a replay that begins there.
func (k *keeper) Moved() { k.position() }

// Played updates the records.
func (k *keeper) Played(before engine.Record) {
	after := k.position()
	from := scores.Position{Entry: scores.Entry{Record: before, Day: after.Day}, DailyOf: after.DailyOf}
	if !k.store.Follow(from, after).Counts() {
		return
	}
	k.last.Received = false
	if after.Won && k.game.Puzzles != nil {
		k.game.Puzzles.Solved(k.Match)
	}
}

// helpNames begin the question before each help, and name it on the button that agrees.
var helpNames = [...]string{
	play.Hint: "Show a hint", play.Undo: "Undo", play.Redo: "Redo", play.PlayOn: "Play from here",
	play.Restart: "Restart", play.SeeBoard: "Show the whole level",
}

// Allow asks before a help that costs a record or the day's try.
func (k *keeper) Allow(help play.Help, take func()) {
	m := k.Match
	p := k.position()
	standing := k.store.Standing(p)
	begun := p.Record.Moves != ""
	ask := func(cost string, agreed func()) {
		m.Dialogs.Confirm(helpNames[help]+"?", cost, helpNames[help]+" anyway", agreed)
	}
	forfeit := func() {
		k.store.Forfeit(k.position())
		if help == play.SeeBoard {
			m.CountHint()
		}
		take()
	}
	const costsDay = " You give up your one try for the day and the streak."
	cost := "That makes this " + k.game.Noun + " practice, which sets no record."
	switch {
	case k.game.Puzzles != nil, p.Over, !standing.Counts(), help == play.SeeBoard && !k.game.Dark:
		take()
	case help == play.Restart && standing == scores.ForDay && begun:
		ask("Only your first try counts."+costsDay, func() {
			k.store.GiveUpDay(k.position()) // or else the new try would be a rehearsal for this one
			take()
		})
	case help == play.Restart: // the new try counts too, and this one stays saved
		take()
	case standing == scores.ForDay:
		ask(cost+costsDay, forfeit)
	case help == play.SeeBoard && !begun: // the player has come to draw, and New game deals another
		forfeit()
	default:
		ask(cost, forfeit)
	}
}

// Badge says what the game counts for, or else what there is to beat.
func (k *keeper) Badge() view.Part {
	if name := k.badgeName(); name != "" {
		return view.Fact{Class: "badge", Name: name}
	}
	if target, challenged := k.scoreToBeat(); challenged {
		return view.Fact{Name: "To beat", Value: strconv.Itoa(target)}
	}
	if best := k.best(); len(best) > 0 {
		return view.Fact{Name: "Best", Value: strconv.Itoa(best[0].Score)}
	}
	return nil
}

func (k *keeper) badgeName() string {
	_, challenged := k.scoreToBeat()
	switch standing := k.standing(); {
	case standing == scores.Practice:
		return "Practice"
	case standing == scores.NotPlayedHere && (k.last.Received || k.game.Puzzles != nil):
		return "Shared " + k.game.Noun
	case standing == scores.NotPlayedHere: // as when it has gone on in another tab
		return "No record"
	case challenged, k.game.Puzzles != nil: // the line has no room for both
		return ""
	case standing == scores.ForDay:
		return "First try"
	case standing == scores.LaterTry:
		return "Later try"
	case standing == scores.PastDay:
		return "Past day"
	case standing == scores.EarlyTry:
		return "Early try"
	default:
		return ""
	}
}

// reason says in a sentence why a game does not count for all that it might. It is "" for one that does.
func (k *keeper) reason(standing scores.Standing) string {
	isPuzzle := k.game.Puzzles != nil
	switch {
	case standing == scores.Practice:
		return "Practice sets no record."
	case standing == scores.NotPlayedHere && isPuzzle:
		return "A win with shared moves does not count."
	case standing == scores.NotPlayedHere:
		return "It was not all played here, so it sets no record."
	case standing == scores.LaterTry && isPuzzle:
		return "Only your first win counts for the day."
	case standing == scores.LaterTry:
		return "Only your first try counts for the day."
	case standing == scores.PastDay:
		return "Its day is over, so it adds to no streak."
	case standing == scores.EarlyTry:
		return "It was opened too early, so it adds to no streak."
	default:
		return ""
	}
}

// Panel explains a game that does not count as the player may think. An ending has its own words.
func (k *keeper) Panel() view.Part {
	standing := k.standing()
	if k.last.Over || standing == scores.Practice || k.reason(standing) == "" {
		return k.FreePlay.Panel()
	}
	return view.NewBox("challenge", view.Text{Text: k.reason(standing)}, k.remedy(standing))
}

// remedy returns the button that leads to a game that counts, or nil.
func (k *keeper) remedy(standing scores.Standing) view.Part {
	day := k.last.DailyOf
	switch {
	case standing == scores.NotPlayedHere:
		return k.retryCommand()
	case standing == scores.LaterTry && k.game.canGoOn(k.Match.Host, day):
		goBack := func() { k.game.openDaily(k.Match.Host, day) }
		return view.Command{Action: "first-try", Label: backToFirstTry, Run: goBack}
	default:
		return nil
	}
}
