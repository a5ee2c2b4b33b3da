// Package display turns the texts, boards and verdicts of exercises into parts of a page.
// Its styles are in web/editor, and come with the editor.
package display

import (
	"strings"

	"robotworld/app/view"
)

// Prose shows a text in which a blank line ends a paragraph, and `backquotes` mark code.
func Prose(class, text string) view.Part {
	var paragraphs []view.Part
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if strings.TrimSpace(paragraph) != "" {
			paragraphs = append(paragraphs, view.Element{Tag: "p", Parts: marked(paragraph)})
		}
	}
	return view.NewBox("prose "+class, paragraphs...)
}

func marked(text string) (parts []view.Part) {
	for text != "" {
		before, rest, _ := strings.Cut(text, "`")
		code, after, closed := strings.Cut(rest, "`")
		if !closed {
			return append(parts, Words("span", "", text))
		}
		parts = append(parts, Words("span", "", before), Code("code", code))
		text = after
	}
	return parts
}

// Words returns an element with text in it.
func Words(tag, class, text string) view.Element {
	return view.Element{Tag: tag, Class: class, Text: text}
}

// Code is [Words] for what a browser must not translate.
func Code(tag, text string) view.Element {
	attributes := map[string]string{"translate": "no"}
	return view.Element{Tag: tag, Attributes: attributes, Parts: []view.Part{Words("span", "", text)}}
}

// Output shows what a program has printed. The keyboard can scroll it.
func Output(text string) view.Part {
	printed := Code("pre", text)
	printed.Attributes["data-output"] = "true"
	if text == "" {
		return view.NewBox("output nothing", view.Heading("Printed"), view.NewBox("", printed))
	}
	panel := view.Panel{Label: "What your code printed", Scrolls: true, Parts: []view.Part{printed}}
	return view.NewBox("output", view.Heading("Printed"), panel)
}
