package scorm

import (
	"encoding/binary"
	"hash/crc32"
	"strings"

	"robotworld/app/internal/markup"
)

const namespaces = `xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" ` +
	`xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2"`

// The identifiers never change: a platform keeps the students' records under
// the item's, so they outlive the upload of a changed package.
const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="robotworld" version="1" ` + namespaces + `>
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="robotworld-organization">
    <organization identifier="robotworld-organization">
      <title>TITLE</title>
      <item identifier="robotworld-item" identifierref="robotworld-page" isvisible="true">
        <title>TITLE</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="robotworld-page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`

// Package returns the zip file that plays page, the text of an HTML file.
// deflated is the same as raw deflate data, or "" to store the page as it is.
func Package(title, page, deflated string) string {
	titled := strings.ReplaceAll(manifest, "TITLE", markup.Escape(title))
	return zip(file{"imsmanifest.xml", titled, ""}, file{"index.html", page, deflated})
}

type file struct{ name, text, deflated string }

// content returns the file as the zip holds it, and the number of that method.
func (f file) content() (data string, method uint16) {
	const (
		stored  = 0
		deflate = 8
	)
	if f.deflated == "" {
		return f.text, stored
	}
	return f.deflated, deflate
}

// zip is written here because archive/zip would add its compressor to what every player downloads.
func zip(files ...file) string {
	const version = 20        // 2.0 of the format
	const firstDay = 1<<5 | 1 // 1 January 1980
	var archive, index record
	for _, f := range files {
		data, method := f.content()
		// A file's header and its entry in the index have these in common. Each zero is a field that is not used.
		checksum := crc32.ChecksumIEEE([]byte(f.text))
		facts := record{}.shorts(version, 0, method, 0, firstDay).
			longs(checksum, uint32(len(data)), uint32(len(f.text))).shorts(uint16(len(f.name)), 0)
		offset := uint32(len(archive))
		index = index.text("PK\x01\x02").shorts(version).text(string(facts))
		index = index.shorts(0, 0, 0).longs(0, offset).text(f.name)
		archive = archive.text("PK\x03\x04").text(string(facts)).text(f.name).text(data)
	}
	count := uint16(len(files))
	end := record("PK\x05\x06").shorts(0, 0, count, count).longs(uint32(len(index)), uint32(len(archive))).shorts(0)
	return string(archive) + string(index) + string(end)
}

// record is a part of a zip file while it is written.
type record []byte

func (r record) text(text string) record { return append(r, text...) }

func (r record) shorts(numbers ...uint16) record {
	for _, number := range numbers {
		r = binary.LittleEndian.AppendUint16(r, number)
	}
	return r
}

func (r record) longs(numbers ...uint32) record {
	for _, number := range numbers {
		r = binary.LittleEndian.AppendUint32(r, number)
	}
	return r
}
