// All the files that Python sees: a few that it can read, and streams that lead nowhere.

/** @import { Memory } from "./memory.js" */

// Emscripten's numbers. A __syscall returns an error as a negative number, and the others as a positive one.
const BAD_DESCRIPTOR = 8;
const INVALID = 28;
const TOO_MANY_FILES = 33;
const NO_SUCH_FILE = 44;
const READ_ONLY = 69;
const WRITING_FLAGS = 0o3103;
const READABLE_FILE = 0o100444;
const STAT_BYTES = 96;

/** Standard input, output and error come first. The fourth is for telling that a question begins; see start.py. */
const STREAMS = 4;
const MOST_OPEN = 64;

/**
 * @param {Memory} memory
 * @param {Record<string, Uint8Array>} files by their whole paths
 * @param {(stream: number, bytes: Uint8Array) => void} onWrite
 * @returns the functions that Python imports, and one that closes what it has opened
 */
export function fileCalls(memory, files, onWrite) {
  const contents = new Map(Object.entries(files));
  /** @type {Map<number, { content: Uint8Array, position: number }>} */
  const open = new Map();

  function resetFiles() {
    open.clear();
    for (let stream = 0; stream < STREAMS; stream++) open.set(stream, { content: new Uint8Array(), position: 0 });
  }
  resetFiles();

  /** @type {(content: Uint8Array | undefined, result: number) => number} */
  function describe(content, result) {
    if (!content) return -NO_SUCH_FILE;
    memory.bytes(result, STAT_BYTES).fill(0);
    memory.setInts(result + 4, READABLE_FILE);
    memory.setLong(result + 24, content.length);
    return 0;
  }

  /** @type {(list: number, count: number) => Uint8Array[]} */
  function buffers(list, count) {
    return Array.from({ length: count }, (_, i) =>
      memory.bytes(memory.int(list + 8 * i), memory.int(list + 8 * i + 4)),
    );
  }

  return {
    resetFiles,

    /** @type {(path: number, result: number) => number} */
    __syscall_stat64: (path, result) => describe(contents.get(memory.text(path)), result),

    /** @type {(descriptor: number, result: number) => number} */
    __syscall_fstat64: (descriptor, result) => describe(open.get(descriptor)?.content, result),

    /** @type {(descriptor: number) => number} */
    __syscall_fcntl64: (descriptor) => (open.has(descriptor) ? 0 : -BAD_DESCRIPTOR),

    /** @type {(result: number) => number} */
    __syscall_getcwd: (result) => memory.setText(result, "/"),

    /** @type {(folder: number, path: number, flags: number) => number} */
    __syscall_openat(_folder, path, flags) {
      if (flags & WRITING_FLAGS) return -READ_ONLY;
      const content = contents.get(memory.text(path));
      if (!content) return -NO_SUCH_FILE;
      let descriptor = STREAMS;
      while (open.has(descriptor)) descriptor++;
      if (descriptor >= MOST_OPEN) return -TOO_MANY_FILES;
      open.set(descriptor, { content, position: 0 });
      return descriptor;
    },

    /** @type {(descriptor: number) => number} */
    fd_close: (descriptor) => (descriptor < STREAMS || open.delete(descriptor) ? 0 : BAD_DESCRIPTOR),

    /** @type {(descriptor: number, offset: bigint, whence: number, result: number) => number} */
    fd_seek(descriptor, offset, whence, result) {
      const file = open.get(descriptor);
      if (!file) return BAD_DESCRIPTOR;
      const position = Number(offset) + ([0, file.position, file.content.length][whence] ?? 0);
      if (position < 0) return INVALID;
      file.position = position;
      memory.setLong(result, position);
      return 0;
    },

    /** @type {(descriptor: number, list: number, count: number, result: number) => number} */
    fd_read(descriptor, list, count, result) {
      const file = open.get(descriptor);
      if (!file) return BAD_DESCRIPTOR;
      const start = file.position;
      for (const buffer of buffers(list, count)) {
        const piece = file.content.subarray(file.position, file.position + buffer.length);
        buffer.set(piece);
        file.position += piece.length;
      }
      memory.setInts(result, file.position - start);
      return 0;
    },

    /** @type {(descriptor: number, list: number, count: number, result: number) => number} */
    fd_write(descriptor, list, count, result) {
      if (descriptor >= STREAMS) return BAD_DESCRIPTOR;
      let written = 0;
      for (const buffer of buffers(list, count)) {
        onWrite(descriptor, buffer);
        written += buffer.length;
      }
      memory.setInts(result, written);
      return 0;
    },
  };
}
