// Packs its input with xz, for site/xz.go.

const lzma = require("lzma-native");

// These are xz's usual settings, but for the search for longer matches. No other change gains on Go's wasm.
const options = { mode: lzma.MODE_NORMAL, mf: lzma.MF_BT4, niceLen: 128 };
const filters = [{ id: lzma.FILTER_LZMA2, options }];

// The checksum is all that guards the program's initial memory, which no compiler reads.
process.stdin.pipe(lzma.createStream("streamEncoder", { filters, check: lzma.CHECK_CRC32 })).pipe(process.stdout);
