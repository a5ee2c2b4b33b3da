// Makes use of the first program before all of it has come.
//
// A module ends with its initial memory, which is two fifths of the download. What stands before that is a whole
// module by itself. So it can be compiled and instantiated meanwhile, and the memory is filled as it arrives.

/**
 * @typedef {object} Compiled
 * @property {WebAssembly.Module} module
 * @property {(memory: WebAssembly.Memory) => Promise<void>} [fill] must be done before the program runs
 */

/** @param {ReadableStream<Uint8Array>} bytes */
export function asWasm(bytes) {
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * @param {Response} wasm
 * @returns {Promise<Compiled>}
 */
export async function compileWhole(wasm) {
  return { module: await WebAssembly.compileStreaming(wasm) };
}

/**
 * @param {ReadableStream<Uint8Array>} wasm
 * @returns {Promise<Compiled>}
 */
export async function compileWhileArriving(wasm) {
  const { codeSize, memoryStart } = RELEASE.layout;
  const [code, rest] = wasm.tee();
  const module = await WebAssembly.compileStreaming(asWasm(code.pipeThrough(firstBytes(codeSize))));
  return { module, fill: (memory) => rest.pipeTo(into(memory, memoryStart)) };
}

/** @param {number} count */
function firstBytes(count) {
  let wanted = count;
  return new TransformStream({
    transform(/** @type {Uint8Array} */ piece, stream) {
      stream.enqueue(piece.subarray(0, wanted));
      wanted -= piece.length;
      if (wanted <= 0) stream.terminate();
    },
  });
}

/**
 * @param {WebAssembly.Memory} memory
 * @param {number} start where in the wasm the byte for address 0 is
 */
function into(memory, start) {
  let position = 0;
  return new WritableStream({
    write(/** @type {Uint8Array} */ piece) {
      const part = piece.subarray(Math.max(0, start - position));
      position += piece.length;
      if (part.length > 0) new Uint8Array(memory.buffer).set(part, position - part.length - start);
    },
    close() {
      if (position !== RELEASE.games.wasmSize) throw new Error("the program has the wrong length");
    },
  });
}
