// Runs Pyodide's build of Python without Pyodide's JavaScript.
//
// WebAssembly reaches only the functions that it is given. This Python gets those of files.js and world.js, and
// none that leads to JavaScript or a network. So there is no module `js`, whatever code does to Python's own memory.

import { fileCalls } from "./files.js";
import { Memory } from "./memory.js";
import { worldCalls } from "./world.js";

/**
 * @typedef {object} Parts what Python is made of
 * @property {WebAssembly.Module} interpreter
 * @property {WebAssembly.Module | null} trampoline makes its calls to C quicker; null in an older browser
 * @property {Record<string, Uint8Array>} files
 */

const NOT_SUPPORTED = 52;
const NO_SUCH_NAME = -2;

/**
 * Calls through built-ins also use the browser's stack, and its end is fatal. With this much stack of its own, Python
 * raises a RecursionError before that, and at the same depth in every browser. Chromium's lasts for about 170 kB.
 */
const STACK_BYTES = 160_000;

export class Python {
  #memory = new Memory();
  /** @type {any} the functions and addresses of Python's C interface */
  #c;
  /** The address of what the last call has returned. */
  #result = 0;
  /** @type {(() => void)[]} they forget what Python has done outside its memory */
  #resets = [];

  /**
   * Returns an interpreter that has yet to be started or restored.
   * @param {Parts} parts
   * @param {(stream: number, bytes: Uint8Array) => void} onWrite
   */
  static async create({ interpreter, trampoline, files }, onWrite) {
    const python = new Python();
    const memory = python.#memory;
    const { resetFiles, ...toFiles } = fileCalls(memory, files, onWrite);
    const { resetWorld, ...toWorld } = worldCalls(memory);
    python.#resets = [resetFiles, resetWorld];
    const calls = {
      ...toFiles,
      ...toWorld,
      // Python asks these whether JavaScript has something for it. It has not.
      __hiwire_deduplicate_new: () => null,
      _Py_emscripten_runtime: () => 0,
      _try_fcntl64: () => false,
      _maybe_poll_async: () => null,
      _emscripten_system: () => -NOT_SUPPORTED,
      getaddrinfo: () => NO_SUCH_NAME,
      getnameinfo: () => NO_SUCH_NAME,
      getprotobyname: () => 0,
      _emscripten_lookup_name: () => 0,
      /** @type {(index: number, ...values: number[]) => number} */
      _PyEM_TrampolineCall_JS: (index, ...values) => python.#c.__indirect_function_table.get(index)(...values),
    };
    const { exports } = await WebAssembly.instantiate(interpreter, imports(interpreter, calls));
    python.#c = exports;
    memory.wasm = python.#c.memory;
    if (trampoline) await python.#addTrampoline(trampoline);
    python.#c.__wasm_call_ctors();
    return python;
  }

  /** @param {WebAssembly.Module} trampoline */
  async #addTrampoline(trampoline) {
    const { memory, __indirect_function_table, _PyRuntime, _PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET } = this.#c;
    const { exports } = await WebAssembly.instantiate(trampoline, { env: { memory, __indirect_function_table } });
    const index = __indirect_function_table.grow(1);
    __indirect_function_table.set(index, exports.trampoline_call);
    this.#memory.setInts(_PyRuntime.value + this.#memory.int(_PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET.value), index);
  }

  /** @param {string} code runs in the module __main__ */
  start(code) {
    const c = this.#c;
    c.Py_InitializeEx(0);
    const stackEnd = c.emscripten_stack_get_base() - STACK_BYTES;
    c.PyUnstable_ThreadState_SetStackProtection(c.PyThreadState_Get(), stackEnd, STACK_BYTES);
    if (c.PyRun_SimpleString(this.#newText(code)) !== 0) throw new Error("Python's first code has failed");
  }

  /** @returns {WebAssembly.Global} what it pays its work from; see fuel.js */
  get fuel() {
    return this.#c.fuel;
  }

  /** Returns all of Python's state. It holds between calls, while no file is open and the stack is empty. */
  snapshot() {
    const [stackStart, heapStart] = this.#stack();
    const heap = this.#memory.bytes(heapStart, this.#c.sbrk(0) - heapStart);
    const snapshot = new Uint8Array(stackStart + heap.length);
    snapshot.set(this.#memory.bytes(0, stackStart));
    snapshot.set(heap, stackStart);
    return snapshot;
  }

  /** @param {Uint8Array} snapshot */
  restore(snapshot) {
    const [stackStart, heapStart] = this.#stack();
    const heap = snapshot.subarray(stackStart);
    this.#memory.growTo(heapStart + heap.length);
    this.#memory.bytes(0).set(snapshot.subarray(0, stackStart));
    this.#memory.bytes(heapStart).set(heap);
    this.#result = 0;
    for (const reset of this.#resets) reset();
  }

  /** @returns {[number, number]} where the stack lies: after the static data, and before the heap */
  #stack() {
    return [this.#c.emscripten_stack_get_end(), this.#c.emscripten_stack_get_base()];
  }

  /**
   * @param {string} name of a function in __main__ that takes bytes and returns bytes
   * @param {Uint8Array} argument
   * @returns {Uint8Array} a view that holds until the next call
   */
  call(name, argument) {
    const c = this.#c;
    c.Py_DecRef(this.#result);
    const bytes = this.#checked(c.PyBytes_FromStringAndSize(0, argument.length));
    this.#memory.bytes(c.PyBytes_AsString(bytes)).set(argument);
    const callee = this.#global(name);
    this.#result = this.#checked(c.PyObject_CallOneArg(callee, bytes));
    c.Py_DecRef(bytes);
    return this.#memory.bytes(this.#checked(c.PyBytes_AsString(this.#result)), c.PyBytes_Size(this.#result));
  }

  /** @param {string} name */
  #global(name) {
    const texts = [this.#newText("__main__"), this.#newText(name)];
    const module = this.#checked(this.#c.PyImport_AddModule(texts[0]));
    const found = this.#checked(this.#c.PyObject_GetAttrString(module, texts[1]));
    for (const text of texts) this.#c.free(text);
    return found;
  }

  /** @param {string} text */
  #newText(text) {
    const address = this.#c.malloc(3 * text.length + 1);
    if (!address) throw new OutOfMemory();
    this.#memory.setText(address, text);
    return address;
  }

  /** @param {number} address what a C function has returned, which is 0 after an exception */
  #checked(address) {
    if (address) return address;
    const noMemory = this.#c.PyErr_ExceptionMatches(this.#memory.int(this.#c.PyExc_MemoryError.value));
    throw noMemory ? new OutOfMemory() : new Error("Python has raised an exception");
  }
}

export class OutOfMemory extends Error {}

/**
 * @param {WebAssembly.Module} interpreter
 * @param {Record<string, Function>} calls
 */
function imports(interpreter, calls) {
  /** @type {WebAssembly.Imports} */
  const all = {};
  for (const { module, name, kind } of WebAssembly.Module.imports(interpreter)) {
    all[module] ??= {};
    all[module][name] =
      kind === "global"
        ? new WebAssembly.Global({ value: "i32", mutable: true })
        : (calls[name] ?? refusal(module, name));
  }
  return all;
}

/**
 * A call to the system fails, and Python raises an OSError. Any other call ends Python.
 * @param {string} module
 * @param {string} name
 */
function refusal(module, name) {
  if (name.startsWith("__syscall_")) return () => -NOT_SUPPORTED;
  if (module.startsWith("wasi") && name !== "proc_exit") return () => NOT_SUPPORTED;
  return () => {
    throw new Error(`Python has called ${name}`);
  };
}
