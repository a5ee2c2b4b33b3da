package engine

// Agent is a program that plays. Package arena plays one over many seeds.
type Agent interface {
	// Act chooses the action for one turn. An agent for one game can assert that
	// seen has that game's own type, which tells more.
	Act(seen Observation) Action
}

// AgentFunc makes an [Agent] of a function.
type AgentFunc func(seen Observation) Action

// Act calls f.
func (f AgentFunc) Act(seen Observation) Action { return f(seen) }
