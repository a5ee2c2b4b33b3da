package submissions

import (
	"cmp"
	"slices"
	"strings"

	"robotworld/app/link/repair"
)

// readMails reads whole mails, pasted one after another, as their senders' work.
// It returns nil for any other text, where a name may stand on any line.
func readMails(lines []repair.Line) (senders []Submission) {
	for i, l := range lines {
		if beginsMail(lines[i:]) {
			senders = append(senders, readSender(l))
		}
		if l.Spans == nil {
			continue
		}
		if senders == nil {
			return nil
		}
		last := &senders[len(senders)-1]
		last.Links = withLinks(last.Links, l.Links())
	}
	if len(senders) == 1 && len(senders[0].Links) > 1 { // more likely a class's list, sent by a colleague
		return nil
	}
	return senders
}

func beginsMail(lines []repair.Line) bool {
	const longestHead = 8
	isSubject := func(l repair.Line) bool { return strings.HasPrefix(l.Text, "Subject:") }
	head := lines[:min(len(lines), longestHead)]
	return strings.HasPrefix(head[0].Text, "From:") && slices.ContainsFunc(head, isSubject)
}

// readSender reads a line such as "From: Ada Ray <ada@school.example>". The address keeps namesakes apart.
func readSender(from repair.Line) Submission {
	name, address, _ := strings.Cut(tidy(shortened(strings.TrimPrefix(from.Text, "From:"))), "<")
	address = strings.TrimSuffix(address, ">")
	return Submission{Line: from.Number, Name: cmp.Or(unquotedCell(tidy(name)), address), Number: address}
}
