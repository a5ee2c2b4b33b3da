package submissions

import "strings"

// cell is one value of a CSV file, and where it stands there, quotes included.
// With that, a grade can be put in its place and every other byte left alone,
// which encoding/csv does not offer.
type cell struct {
	text       string
	start, end int
}

// readRow reads the row that begins at a place in data, and returns where the next begins.
func readRow(data string, at int, separator byte) (cells []cell, next int) {
	for {
		c := readCell(data, at, separator)
		cells = append(cells, c)
		at = c.end
		if at == len(data) || data[at] != separator {
			return cells, len(data) - len(strings.TrimLeft(data[at:], "\r\n"))
		}
		at++
	}
}

func readCell(data string, start int, separator byte) cell {
	at := start
	quoted := strings.HasPrefix(strings.TrimLeft(data[at:], " "), `"`)
	if quoted {
		at = closingQuote(data, at+strings.IndexByte(data[at:], '"')+1)
	}
	for at < len(data) && data[at] != separator && data[at] != '\n' && data[at] != '\r' {
		at++
	}
	text := strings.Trim(data[start:at], " ")
	if quoted {
		text = strings.ReplaceAll(strings.TrimSuffix(text[1:], `"`), `""`, `"`)
	}
	return cell{text, start, at}
}

// closingQuote returns the place of the first quote that is not doubled, or the end of data.
func closingQuote(data string, at int) int {
	for {
		i := strings.IndexByte(data[at:], '"')
		if i < 0 {
			return len(data)
		}
		at += i
		if !strings.HasPrefix(data[at:], `""`) {
			return at
		}
		at += 2
	}
}
