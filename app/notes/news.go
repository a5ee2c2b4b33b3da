package notes

// News is what copies from elsewhere add to a note.
type News struct {
	Changes bool   // the copies are worth keeping
	Count   int    // of the values that are new or better
	Noun    string // for one of those; "" if they are not worth a word
}

// Compare says what some copies would add to the note with a name.
func (b *Book) Compare(name string, copies []string) News {
	k, id := KindOf(name)
	here := b.read(k, id)
	news := News{Noun: k.noun}
	for field, e := range k.merge(copies) {
		last, known := here[field]
		if !here.offer(field, e) {
			continue
		}
		news.Changes = true
		isNew := !known || last.removed || last.value != e.value
		if isNew && !e.removed && e.rank != noResult && e.rank != final {
			news.Count++
		}
	}
	if k.prefix == Keys.prefix { // one key may take several fields
		news.Count = min(news.Count, 1)
	}
	return news
}
