package submissions

import (
	"slices"
	"strings"
	"unicode"

	"robotworld/app/link/repair"
)

// shortestID is the fewest digits of a student's number. Shorter ones only count the lines.
const shortestID = 4

// These are what a list's headings and labels say, in some common languages.
var (
	nameWords = strings.Fields(`name names surname firstname lastname nom prénom nombre apellido apellidos nome cognome
		vorname nachname naam voornaam achternaam navn fornavn etternavn namn nimi imię nazwisko
		имя фамилия 姓名 名前 氏名 이름`)
	studentWords = strings.Fields("student students pupil élève étudiant alumno estudiante aluno schüler elev")
	idWords      = strings.Fields("id no nr number email mail username")
	otherWords   = strings.Fields(`link links url address result results submission answer homework time timestamp date
		first last full your lien enlace lenke länk linkki ссылка 链接 リンク`)
	greetings = strings.Fields("hello thanks thank regards cheers sincerely")
	talkWords = strings.Fields("hi here is s are my the this to for you best kind many work solution assignment")
)

func wordsOf(text string) []string {
	endsWord := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.FieldsFunc(strings.ToLower(text), endsWord)
}

func isHeadingWord(word string) bool {
	return hasAny([]string{word}, nameWords, studentWords, idWords, otherWords)
}

// hasAny reports whether one of words is in one of the lists.
func hasAny(words []string, lists ...[]string) bool {
	return slices.ContainsFunc(lists, func(list []string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(list, word) })
	})
}

// isHeading is true of "Name" and "Time,Student,Answer", and not of "Student 1" and "Ada Link".
func isHeading(text string) bool {
	words := wordsOf(shortened(text))
	known := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !isHeadingWord(word) }))
	hasCells := strings.ContainsAny(text, "\t,;|")
	saysNoLink := slices.Contains(words, "no") && slices.Contains(words, "link")
	switch {
	case known == 0 || saysNoLink && !hasCells:
		return false
	case hasCells:
		return known >= 2 || isHeadingWord(words[0]) && !strings.ContainsAny(text, digits)
	default:
		return known == len(words) || known >= 2 && !strings.ContainsAny(text, digits+":")
	}
}

// readName picks the name out of the text beside a link, and the student's number if that is there too.
// A number by itself is a name, unless it is written as the count of a line.
func readName(text string) (name, number string) {
	text = withoutTimes(repair.DropInvisible(shortened(strings.TrimLeft(text, repair.Separators))))
	text = strings.TrimRight(strings.TrimLeft(text, repair.Separators), repair.Separators+"-–—=")
	if isNumber(text) {
		return "", text
	}
	for _, word := range splitAfterWords(text) {
		plain := strings.TrimPrefix(bare(word), "#")
		if isNumber(plain) && len(plain) >= shortestID {
			number = plain
		} else if !isFiller(word) {
			break
		}
		text = text[len(word):]
	}
	if end := strings.IndexAny(text, ".)"); end >= 0 && isNumber(text[:end]) { // as in "12.Ada"
		text = text[end+1:]
	}
	if before, _, found := strings.Cut(text, ": "); found { // as in a chat
		text = before
	}
	if from, isChat := strings.CutPrefix(text, "From "); isChat {
		text, _, _ = strings.Cut(from, " to ")
	}
	if isHeadingWord(strings.ToLower(text)) || isSmallTalk(text) { // a label, such as "Link:"
		return "", number
	}
	return tidy(unquotedCell(text)), number
}

// isSmallTalk is true of what a mail says round its link, such as "Here is my link" and "Thanks".
// Some of the words are names by themselves.
func isSmallTalk(text string) bool {
	words := wordsOf(text)
	isTalk := func(word string) bool { return isHeadingWord(word) || hasAny([]string{word}, greetings, talkWords) }
	allTalk := !slices.ContainsFunc(words, func(word string) bool { return !isTalk(word) })
	return allTalk && (len(words) > 2 || hasAny(words, greetings))
}

// shortened keeps a whole paragraph from becoming a name.
func shortened(text string) string {
	const longest = 300
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}

// isFiller is true of the count of a line, of a bullet, and of a label such as "Name:".
func isFiller(word string) bool {
	if isNumber(strings.TrimPrefix(strings.ReplaceAll(bare(word), ".", ""), "#")) {
		return true
	}
	word = strings.ToLower(strings.TrimRight(word, wordBreaks))
	label, isLabel := strings.CutSuffix(word, ":")
	isBullet := slices.Contains([]string{"-", "–", "—", "*", "•", ":"}, word)
	return isBullet || isLabel && (label == "from" || isHeadingWord(label))
}

// unquotedCell takes away the quotes of CSV, and brackets and stars.
func unquotedCell(name string) string {
	for _, pair := range []string{`""`, "[]", "()", "**", "**"} {
		if len(name) > 1 && name[0] == pair[0] && name[len(name)-1] == pair[1] {
			name = strings.NewReplacer(`","`, " ", `";"`, " ", `""`, `"`).Replace(name[1 : len(name)-1])
		}
	}
	return name
}
