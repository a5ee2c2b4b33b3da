package creatures

import (
	"encoding/xml"
	"strings"

	"robotworld/engine/exercises"
)

const (
	svgSpace = "http://www.w3.org/2000/svg"
	// SimplestPicture is a picture to begin from.
	SimplestPicture = `<svg xmlns="` + svgSpace + `" viewBox="0 0 10 10">` +
		`<circle cx="5" cy="5" r="4" fill="teal"/></svg>`

	mostPictureBytes = 4000 // it goes into the link of a game
)

// checkPicture says why a browser would show nothing for the text of an SVG.
func checkPicture(text string) error {
	var picture struct {
		XMLName xml.Name
		Shapes  []struct{} `xml:",any"`
	}
	failure := &exercises.Failure{Mistake: "no-picture", Rule: "The simplest picture is `" + SimplestPicture + "`."}
	if len(text) > mostPictureBytes {
		failure.Message = "Your picture is longer than 4,000 characters."
		return failure
	}
	switch err := xml.Unmarshal([]byte(text), &picture); {
	case strings.TrimSpace(text) == "":
		failure.Message = "There is no picture yet, so the board could show only a letter."
	case err != nil:
		failure.Message = "Your picture cannot be read: " + err.Error() + "."
	case picture.XMLName != xml.Name{Space: svgSpace, Local: "svg"}:
		failure.Message = "Your picture must begin with `<svg xmlns=\"" + svgSpace + "\"`, or a browser shows nothing."
	case len(picture.Shapes) == 0:
		failure.Message = "Your picture has no shape in it."
	default:
		return nil
	}
	return failure
}
