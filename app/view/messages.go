package view

import (
	"slices"

	"robotworld/engine"
)

// Messages is all that the page has to say: the message line, an alert and notices.
type Messages struct {
	status  string
	subject any // what the message line is about, or nil
	said    int
	alert   *Notice
	notices []Notice
}

// Notice is a message that stays until it is dismissed or another game opens.
type Notice struct {
	Topic     string // a newer notice replaces an older one on its topic
	Text      string
	Commands  []Command
	Lasting   bool // it is about the page, so it stays when another game opens
	OnDismiss func()
}

// Banner shows an alert, or all the notices.
type Banner struct {
	Texts    []string // none where there is nothing to show
	Commands []Command
	Dismiss  Command
}

// Status returns the message line.
func (m *Messages) Status() string { return m.status }

// Said counts the messages so far, to tell whether there has been another.
func (m *Messages) Said() int { return m.said }

// Say puts text on the message line.
func (m *Messages) Say(text string) { m.SayAbout(nil, text) }

// SayAbout is Say for a text that describes something, such as a square. The subject must be comparable.
func (m *Messages) SayAbout(subject any, text string) {
	if text == m.status {
		text += "\u00a0" // a screen reader speaks only what has changed
	}
	m.status = text
	m.subject = subject
	m.said++
}

// IsAbout reports whether the message line describes a subject, so that a panel need not repeat it.
func (m *Messages) IsAbout(subject any) bool { return m.subject == subject }

// Add puts a further sentence on the message line.
func (m *Messages) Add(sentence string) { m.status += " " + sentence }

// Refuse says why something was not done.
func (m *Messages) Refuse(err error) { m.Say(engine.Sentence(err.Error())) }

// Alert shows why something, such as "This link", cannot be opened.
func (m *Messages) Alert(what string, err error, commands ...Command) {
	m.alert = &Notice{Text: engine.Sentence(what + " cannot be opened: " + err.Error()), Commands: commands}
}

// Refusal shows an alert with just this text.
func (m *Messages) Refusal(text string, commands ...Command) {
	m.alert = &Notice{Text: text, Commands: commands}
}

// Notify shows a notice.
func (m *Messages) Notify(n Notice) {
	m.Withdraw(n.Topic)
	m.notices = append(m.notices, n)
}

// Withdraw takes away the notices on a topic.
func (m *Messages) Withdraw(topic string) {
	m.notices = slices.DeleteFunc(m.notices, func(n Notice) bool { return n.Topic == topic })
}

// ShowAssumptions shows what was assumed in order to load a board.
func (m *Messages) ShowAssumptions(texts []string) {
	m.Withdraw("board")
	for _, text := range texts {
		m.notices = append(m.notices, Notice{Topic: "board", Text: text})
	}
}

// Clear takes away the alert, and the notices that are not lasting.
func (m *Messages) Clear() {
	m.alert = nil
	m.notices = slices.DeleteFunc(m.notices, func(n Notice) bool { return !n.Lasting })
}

// Banners returns the banner of the alert and that of the notices.
func (m *Messages) Banners() (alert, notices Banner) {
	if m.alert != nil {
		alert = newBanner([]Notice{*m.alert}, func() { m.alert = nil })
	}
	if len(m.notices) > 0 {
		notices = newBanner(m.notices, m.dismissNotices)
	}
	return alert, notices
}

func newBanner(notices []Notice, dismiss func()) Banner {
	banner := Banner{Dismiss: IconButton("dismiss", "close", "Dismiss", dismiss)}
	for _, n := range notices {
		banner.Texts = append(banner.Texts, n.Text)
		banner.Commands = append(banner.Commands, n.Commands...)
	}
	return banner
}

func (m *Messages) dismissNotices() {
	for _, n := range m.notices {
		if n.OnDismiss != nil {
			n.OnDismiss()
		}
	}
	m.notices = nil
}
