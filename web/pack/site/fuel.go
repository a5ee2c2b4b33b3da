package site

import (
	"encoding/binary"
	"slices"
)

const (
	importSection = 2
	globalSection = 6
	exportSection = 7
	codeSection   = 10

	globalKind = 3

	fuelGlobal   = "\x7e\x01\x42\x80\x80\x80\x80\x80\x80\x01\x0b" // a variable i64; 2⁴² is plenty for Python's start
	lengthGlobal = "\x7f\x01\x41\x00\x0b"                         // a variable i32
)

// What one round of a loop costs. One that calls a function takes longer.
const (
	tightLoopFuel   = 1
	callingLoopFuel = 8
)

// addFuel makes a module pay for its work from the exported global "fuel", and trap when that is below zero.
//
// Each round of a loop pays, and so does copying or filling memory. The count is the same on every
// machine, and no code that the module runs can reach it; see web/box/inside/fuel.js.
func addFuel(wasm []byte) ([]byte, error) {
	module := wasmReader{rest: wasm}
	module.expect(wasmHeader)
	result := []byte(wasmHeader)
	globals := 0 // the two new ones come after these
	for len(module.rest) > 0 {
		id, content := module.section()
		section := wasmReader{rest: content}
		switch id {
		case importSection:
			globals = section.importedGlobals()
		case globalSection:
			count := section.number()
			globals += count
			content = slices.Concat(leb(count+2), section.rest, []byte(fuelGlobal+lengthGlobal))
		case exportSection:
			count := section.number()
			content = slices.Concat(leb(count+1), section.rest, []byte("\x04fuel"), leb(globalKind), leb(globals))
		case codeSection:
			content = meter{fuel: leb(globals), length: leb(globals + 1)}.functions(&section)
		}
		if section.err != nil {
			return nil, section.err
		}
		result = appendSized(append(result, byte(id)), content)
	}
	return result, module.err
}

func leb(number int) []byte { return binary.AppendUvarint(nil, uint64(number)) }

func (r *wasmReader) importedGlobals() (globals int) {
	const functionKind = 0
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.take(r.number()) // the module's name
		r.take(r.number()) // its own
		switch r.number() {
		case functionKind:
			r.number()
		case globalKind:
			r.take(2)
			globals++
		default:
			r.fail()
		}
	}
	return globals
}

// meter has the indexes of the global that holds the fuel, and of one that holds a length for a moment.
type meter struct{ fuel, length []byte }

func (m meter) functions(section *wasmReader) []byte {
	count := section.number()
	result := leb(count)
	for ; count > 0 && section.err == nil; count-- {
		code := wasmReader{rest: section.take(section.number())}
		metered := m.function(&code)
		if code.err != nil {
			section.fail()
		}
		result = append(append(result, leb(len(metered))...), metered...)
	}
	return result
}

func (m meter) function(code *wasmReader) []byte {
	result := slices.Clone(code.locals())
	var prices []int // for each open block, where its price is written; 0 if it is no loop
	for len(code.rest) > 0 {
		kind, text := code.instruction()
		if kind == movesMemory {
			result = append(result, m.payForLength()...)
		}
		result = append(result, text...)
		switch kind {
		case opensBlock:
			prices = append(prices, 0)
		case opensLoop:
			result = append(append(append(result, globalGet), m.fuel...), i64Const, tightLoopFuel)
			prices = append(prices, len(result)-1)
			result = append(result, m.payOrTrap()...)
		case closesBlock:
			prices = prices[:max(0, len(prices)-1)]
		case calls:
			for _, place := range prices {
				if place > 0 {
					result[place] = callingLoopFuel
				}
			}
		default:
		}
	}
	return result
}

// payOrTrap follows the fuel and the price.
func (m meter) payOrTrap() []byte {
	return slices.Concat([]byte{i64Sub, globalSet}, m.fuel, []byte{globalGet}, m.fuel,
		[]byte{i64Const, 0, i64Less, opIf, noResult, unreachable, opEnd})
}

// payForLength takes a unit for 8 bytes, and leaves their number on the stack. The next loop traps, if need be.
func (m meter) payForLength() []byte {
	return slices.Concat([]byte{globalSet}, m.length, []byte{globalGet}, m.length, []byte{globalGet}, m.fuel,
		[]byte{globalGet}, m.length, []byte{i64FromI32, i64Const, 3, i64ShiftRight, i64Sub, globalSet}, m.fuel)
}
