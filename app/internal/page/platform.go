package page

import (
	"robotworld/app/internal/course/scorm"
)

// platform is the course platform around the page, which can be greeted only once.
type platform struct {
	session *scorm.Session // nil for none
	sought  bool
}

func (p *Page) findPlatform() *scorm.Session {
	if !p.platform.sought {
		p.platform = platform{scorm.Begin(p.browser), true}
	}
	return p.platform.session
}

// NetworkReturned sends what a course platform has missed.
func (p *Page) NetworkReturned() {
	if p.homework != nil {
		p.homework.Report()
	}
}

// Closing says goodbye to a course platform, as the page is left.
func (p *Page) Closing() {
	if session := p.platform.session; session != nil {
		p.NetworkReturned()
		session.Finish()
	}
}
