package site

// From https://webassembly.github.io/spec/core/binary/instructions.html.
const (
	unreachable   = 0x00
	opBlock       = 0x02
	opLoop        = 0x03
	opIf          = 0x04
	opTry         = 0x06
	opEnd         = 0x0b
	branchTable   = 0x0e
	opCall        = 0x10
	callIndirect  = 0x11
	opDelegate    = 0x18
	globalGet     = 0x23
	globalSet     = 0x24
	noResult      = 0x40
	i64Const      = 0x42
	f32Const      = 0x43
	f64Const      = 0x44
	i64Less       = 0x53
	i64Sub        = 0x7d
	i64ShiftRight = 0x88
	i64FromI32    = 0xad
	longOpcode    = 0xfc
)

// opcodeRanges has the other instructions that Python's build uses, and how many numbers follow each.
var opcodeRanges = []struct{ first, last, numbers int }{
	{0x00, 0x01, 0}, {0x05, 0x05, 0}, {0x07, 0x09, 1}, {0x0c, 0x0d, 1}, {0x0f, 0x0f, 0}, // control
	{0x19, 0x1b, 0}, {0x1c, 0x1c, 2}, {0x20, 0x26, 1}, // catch_all, the stack, variables
	{0x28, 0x3e, 2}, {0x3f, 0x42, 1}, {0x45, 0xc4, 0}, // memory, constants, arithmetic
	{0xd0, 0xd0, 1}, {0xd1, 0xd1, 0}, {0xd2, 0xd2, 1}, // references
}

// instructionKind is what [addFuel] needs to know of an instruction.
type instructionKind int

const (
	plain instructionKind = iota
	opensBlock
	opensLoop
	closesBlock
	calls
	movesMemory
)

// locals reads the list with which a function begins.
func (r *wasmReader) locals() []byte {
	start := r.rest
	r.skipNumbers(2 * r.number())
	return start[:len(start)-len(r.rest)]
}

// instruction reads one. It fails on one that it does not know, so a new build of Python cannot be half metered.
func (r *wasmReader) instruction() (kind instructionKind, text []byte) {
	start := r.rest
	kind = r.skipOperands(int(r.take(1)[0]))
	return kind, start[:len(start)-len(r.rest)]
}

func (r *wasmReader) skipOperands(opcode int) instructionKind {
	switch opcode {
	case opBlock, opIf, opTry:
		r.skipNumbers(1)
		return opensBlock
	case opLoop:
		r.skipNumbers(1)
		return opensLoop
	case opEnd:
		return closesBlock
	case opDelegate:
		r.skipNumbers(1)
		return closesBlock
	case opCall:
		r.skipNumbers(1)
		return calls
	case callIndirect:
		r.skipNumbers(2)
		return calls
	case longOpcode:
		return r.skipLongInstruction()
	case branchTable:
		r.skipNumbers(r.number() + 1)
	case f32Const:
		r.take(4)
	case f64Const:
		r.take(8)
	default:
		r.skipPlainOperands(opcode)
	}
	return plain
}

func (r *wasmReader) skipPlainOperands(opcode int) {
	for _, known := range opcodeRanges {
		if known.first <= opcode && opcode <= known.last {
			r.skipNumbers(known.numbers)
			return
		}
	}
	r.fail()
}

func (r *wasmReader) skipLongInstruction() instructionKind {
	const lastConversion, memoryCopy, memoryFill, tableGrow, tableFill = 7, 10, 11, 15, 17
	switch opcode := r.number(); {
	case opcode == memoryCopy:
		r.skipNumbers(2)
		return movesMemory
	case opcode == memoryFill:
		r.skipNumbers(1)
		return movesMemory
	case tableGrow <= opcode && opcode <= tableFill:
		r.skipNumbers(1)
	case opcode > lastConversion:
		r.fail()
	}
	return plain
}

// skipNumbers passes numbers with or without a sign. The last byte of each has no top bit.
func (r *wasmReader) skipNumbers(count int) {
	for count > 0 && r.err == nil {
		if next := r.take(1); next != nil && next[0] < 0x80 {
			count--
		}
	}
}
