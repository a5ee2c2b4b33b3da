package submissions

import (
	"archive/zip"
	"errors"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

var errNotText = errors.New("it is not text, or a document that can be read")

// textOf returns the words and the links in a file. The limit is that of the text.
func (u *unpacker) textOf(f file, limit int) (string, error) {
	if f.problem != nil {
		return "", f.problem
	}
	if isPicture(f.path) || hasEnding(f.path, ".pdf") {
		return "", errNotText
	}
	data, err := u.read(f, limit)
	if err != nil {
		return "", err
	}
	if isZip(data) {
		return u.textOfDocument(data, limit)
	}
	if strings.HasPrefix(data, `{\rtf`) { // its pictures make it long, but have no words
		return textOfRTF(data), nil
	}
	if len(data) > limit {
		return "", errTextTooLarge
	}
	switch text := decode(data); {
	case isBinary(text):
		return "", errNotText
	case hasEnding(f.path, ".html", ".htm", ".webloc"):
		return textOfMarkup(text, nil), nil
	default:
		return withoutTags(text), nil
	}
}

func isPicture(file string) bool {
	return hasEnding(file, ".png", ".jpg", ".jpeg", ".gif", ".heic", ".webp", ".svg", ".mp4", ".mov")
}

func isBinary(text string) bool {
	return strings.Contains(text[:min(len(text), 1024)], "\x00") || strings.HasPrefix(text, "%PDF")
}

// document is a docx, xlsx or odt file: a zip of parts in XML.
type document struct {
	unpacker *unpacker
	parts    map[string]*zip.File
	limit    int   // of a part
	err      error // the first that a part gave
}

func (u *unpacker) openDocument(data string, limit int) (*document, error) {
	archive, err := openZip(data)
	if err != nil {
		return nil, err
	}
	d := &document{unpacker: u, parts: map[string]*zip.File{}, limit: limit}
	for _, entry := range archive.File {
		d.parts[entry.Name] = entry
	}
	return d, nil
}

// part returns "" for a part that is not there, or cannot be read.
func (d *document) part(name string) (xml string) {
	switch entry := d.parts[name]; {
	case entry == nil || d.err != nil:
	case entry.UncompressedSize64 > uint64(d.limit):
		d.err = errTextTooLarge
	default:
		if d.err = d.unpacker.count(entry.UncompressedSize64); d.err == nil {
			xml, d.err = d.unpacker.unpack(entry)
		}
	}
	return xml
}

// addresses returns what the IDs in a part stand for.
func (d *document) addresses(part string) map[string]string {
	folder, name := path.Split(part)
	addresses := map[string]string{}
	for tag := range tokens(d.part(folder + "_rels/" + name + ".rels")) {
		if opens(tag, "relationship") {
			addresses[attribute(tag, "id")] = attribute(tag, "target")
		}
	}
	return addresses
}

var textPart = regexp.MustCompile(`^(word/(document|header|footer|footnotes)\d*|content)\.xml$`)

func (u *unpacker) textOfDocument(data string, limit int) (string, error) {
	d, err := u.openDocument(data, limit)
	if err != nil {
		return "", err
	}
	if d.isSpreadsheet() {
		table, _, err := d.table()
		return table.text(), err
	}
	var texts []string
	for _, name := range slices.Sorted(maps.Keys(d.parts)) {
		if textPart.MatchString(name) {
			texts = append(texts, textOfMarkup(d.part(name), d.addresses(name)))
		}
	}
	if texts == nil {
		return "", errNotText
	}
	return strings.Join(texts, "\n"), d.err
}
