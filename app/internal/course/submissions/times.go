package submissions

import (
	"slices"
	"strings"

	"robotworld/app/link/repair"
)

var (
	months = strings.Fields(`jan january feb february mar march apr april may jun june jul july aug august
		sep sept september oct october nov november dec december`)
	afterTimes  = strings.Fields("am pm utc gmt")
	beforeTimes = strings.Fields(`at today yesterday
		mon monday tue tuesday wed wednesday thu thursday fri friday sat saturday sunday`)
)

const wordBreaks = repair.Spaces + "\u202f,;|"

// withoutTimes takes times and dates out of a text, as chats, forms and spreadsheets write them beside a name.
func withoutTimes(text string) string {
	if !strings.ContainsAny(text, digits) {
		return text
	}
	words := splitAfterWords(text)
	timed := make([]bool, len(words))
	for i, word := range words {
		if isTime(bare(word)) {
			first := i - dateLength(words[:i])
			end := i + 1
			for end < len(words) && slices.Contains(afterTimes, bare(words[end])) {
				end++
			}
			copy(timed[first:end], slices.Repeat([]bool{true}, end-first))
		}
	}
	var kept strings.Builder
	for i, word := range words {
		if !timed[i] {
			kept.WriteString(word)
		}
	}
	return kept.String()
}

// splitAfterWords cuts text into words, each with the spaces and commas after it.
func splitAfterWords(text string) (words []string) {
	for text != "" {
		rest := ""
		if end := strings.IndexAny(text, wordBreaks); end >= 0 {
			rest = strings.TrimLeft(text[end:], wordBreaks)
		}
		words = append(words, text[:len(text)-len(rest)])
		text = rest
	}
	return words
}

func bare(word string) string { return strings.ToLower(strings.Trim(word, wordBreaks+`"[]().:`)) }

// dateLength counts the words at the end that lead up to a time: "Today at", "Monday, 5 May 2031,".
// Numbers and months count only together, since a name may end in either.
func dateLength(words []string) (length int) {
	const longest = 5
	var hasMonth, hasNumber bool
	for n := 1; n <= min(longest, len(words)); n++ {
		word := bare(words[len(words)-n])
		switch {
		case slices.Contains(months, word) && !hasMonth:
			hasMonth = true
		case isNumber(word):
			hasNumber = true
		case !slices.Contains(beforeTimes, word):
			return length
		}
		if hasMonth == hasNumber {
			length = n
		}
	}
	return length
}

// isTime is true of "10:32", "9:15am", "5/5/31" and "2031-05-05t10:32:11z", and not of a number such as "2031-042".
func isTime(word string) bool {
	if hour := strings.TrimSuffix(strings.TrimSuffix(word, "am"), "pm"); hour != word && len(hour) <= 2 {
		return isNumber(hour)
	}
	word = strings.TrimRight(word, "apmz")
	signs := strings.Count(word, "/") + strings.Count(word, "-") + strings.Count(word, ".")
	isDate := signs == 2 && len(word) <= len("2031-05-05")
	numbersAndSigns := word != "" && isNumber(word[:1]) && strings.Trim(word, digits+":./-+t") == ""
	return numbersAndSigns && (isDate || strings.Contains(word, ":"))
}
