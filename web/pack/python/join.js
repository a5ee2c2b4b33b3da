// Writes what the box needs of Pyodide to standard output, for site/python.go. box/parts.js takes it apart.

import { readFileSync } from "node:fs";
import { Python } from "../../box/inside/python.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const fromPyodide = (name) => read(`../../node_modules/pyodide/${name}`);

const interpreter = fromPyodide("pyodide.asm.wasm");

const spelledTrampoline = /function getWasmTrampolineModule\(\)[^"]*"([0-9a-f]+)"/;
const trampoline = Buffer.from(spelledTrampoline.exec(fromPyodide("pyodide.asm.mjs").toString())[1], "hex");

// The library is compiled by the Python that will run it.
const python = await Python.create(
  {
    interpreter: await WebAssembly.compile(interpreter),
    trampoline: null,
    files: { "/library.zip": fromPyodide("python_stdlib.zip") },
  },
  (_stream, bytes) => process.stderr.write(bytes.slice()),
);
python.start(read("library.py").toString());
const library = python.call("compile_library", fromPyodide("python_stdlib.zip"));

for (const part of [interpreter, trampoline, library]) {
  const length = Buffer.alloc(4);
  length.writeUInt32LE(part.length);
  process.stdout.write(Buffer.concat([length, part]));
}
