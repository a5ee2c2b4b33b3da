package notes

// A document's fields are its branches. Each page that changes it ends the branch that it has read, and begins one
// of its own. So an old copy has only branches that have ended, while a change from elsewhere has one that has not.

// branchMark comes before what [Book.IDs] adds to the ID of a document that was changed in two places.
const branchMark = "-"

func (b *Book) setDocument(name string, s state, text string) {
	branch := s.best()
	last := s[branch]
	if text == last.value {
		return
	}
	for other, e := range s {
		if e.value == last.value {
			s.remove(other)
		}
	}
	if text == "" {
		return
	}
	at := b.timeAfter(last)
	if !b.branches[name+branch] {
		branch = uniqueName(s.String()+text, at)
		b.branches[name+branch] = true
	}
	s[branch] = entry{rank: at, value: text}
}

// separate moves each branch but the newest to a note of its own.
func (b *Book) separate(k Kind, name string) {
	s := k.merge(b.store.Copies(name))
	newest := s.best()
	for _, branch := range s.fields() {
		if s[branch].removed || s[branch].value == s[newest].value {
			continue
		}
		ownName := name + branchMark + branch
		own := k.merge(b.store.Copies(ownName))
		own.offer(branch, s[branch])
		b.store.Replace(ownName, own.String())
		s.remove(branch)
		b.store.Replace(name, s.String())
	}
}
