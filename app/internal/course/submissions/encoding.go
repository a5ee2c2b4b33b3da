package submissions

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// The encodings of a worksheet. Any with one byte for each letter is handed back
// byte for byte, so it does no harm if it is really another than Windows-1252.
const (
	UTF8        = "UTF-8"
	utf16Little = "UTF-16LE"
	utf16Big    = "UTF-16BE"
	windows1252 = "WINDOWS-1252"
)

type byteOrder interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

var wideOrders = map[string]byteOrder{utf16Little: binary.LittleEndian, utf16Big: binary.BigEndian}

// decodeWide turns UTF-16 into UTF-8, and leaves all else alone. Unlike
// grid.Decode it keeps the mark and the line ends, so [encode] can undo it.
func decodeWide(data string) (text, encoding string) {
	for encoding, order := range wideOrders {
		if strings.HasPrefix(data, string(order.AppendUint16(nil, 0xfeff))) {
			raw := []byte(data)
			units := make([]uint16, len(data)/2)
			for i := range units {
				units[i] = order.Uint16(raw[2*i:])
			}
			return string(utf16.Decode(units)), encoding
		}
	}
	if utf8.ValidString(data) {
		return data, UTF8
	}
	return data, windows1252
}

func encode(text, encoding string) string {
	order, wide := wideOrders[encoding]
	if !wide {
		return text
	}
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

// dosLetters are the characters from byte 0x80 on in code page 850, with _ for those that draw boxes.
const dosLetters = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»_____ÁÂÀ©____¢¥_" +
	"______ãÃ_______¤ðÐÊËÈıÍÎÏ____¦Ì_ÓßÔÒõÕµþÞÚÛÙýÝ¯´_±_¾¶§÷¸°¨·¹³²__"

// entryName decodes the name of a file in a zip. Windows writes it in the code page of DOS.
func entryName(raw string) string {
	if utf8.ValidString(raw) {
		return raw
	}
	letters := []rune(dosLetters)
	var name []rune
	for _, b := range []byte(raw) {
		if b < utf8.RuneSelf {
			name = append(name, rune(b))
		} else {
			name = append(name, letters[b-utf8.RuneSelf])
		}
	}
	return string(name)
}
