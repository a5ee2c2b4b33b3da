// Unpacks a program while it is still arriving.

import { fromBase64 } from "./base64.js";
import { addScripts } from "./packed.js";
import { fromPage } from "./sources.js";
import { unxzInPage } from "./xz.js";

const GZIP_FIRST_BYTE = 0x1f;
const XZ_FIRST_BYTE = 0xfd;

/** @typedef {(packed: ReadableStream<Bytes>) => ReadableStream | Promise<ReadableStream>} Unpacker */

/** @type {Unpacker} */
const gunzip = (packed) => packed.pipeThrough(new DecompressionStream("gzip"));

/**
 * @param {AsyncGenerator<Bytes, void>} pieces the program, packed or not
 * @param {{ packedSize: number, wasmSize: number }} sizes
 * @param {(share: number) => void} onProgress told how much has come, from 0 to 1
 * @param {Unpacker} [unxz]
 * @returns {Promise<ReadableStream<Uint8Array>>} the wasm
 */
export async function unpack(pieces, sizes, onProgress, unxz = unxzInPage) {
  const first = await pieces.next();
  if (first.done) throw new Error("the program is empty");
  await addScripts();
  // A host may have unpacked it on the way, and its headers cannot be trusted to say so.
  const unpacker = { [GZIP_FIRST_BYTE]: gunzip, [XZ_FIRST_BYTE]: unxz }[first.value[0] ?? 0];
  const size = unpacker ? sizes.packedSize : sizes.wasmSize;
  let received = 0;

  /**
   * @param {ReadableStreamDefaultController<Bytes>} stream
   * @param {IteratorResult<Bytes, void>} piece
   */
  function pass(stream, piece) {
    if (piece.done) {
      if (received !== size) throw new Error(`the program has ${received} bytes, not ${size}`);
      stream.close();
      return;
    }
    received += piece.value.length;
    onProgress(received / size);
    stream.enqueue(piece.value);
  }

  const arriving = new ReadableStream({
    start: (stream) => pass(stream, first),
    pull: async (stream) => pass(stream, await pieces.next()),
  });
  return unpacker ? unpacker(arriving) : arriving;
}

/**
 * @param {Element} carrier holds a program in a one-file page
 * @param {(share: number) => void} onProgress
 */
export function unpackCarried(carrier, onProgress) {
  const packed = fromBase64(carrier.textContent);
  return unpack(fromPage(packed), { packedSize: packed.length, wasmSize: 0 }, onProgress);
}

/**
 * Each change of a progress bar is a drawing, for which a slow device has no time while it unpacks.
 * @param {(share: number) => void} show
 * @returns {(share: number) => void} calls show only when the bar has moved a whole step
 */
export function inSteps(show) {
  const STEPS = 20;
  let shown = 0;
  return (share) => {
    const rounded = Math.round(share * STEPS) / STEPS;
    if (rounded !== shown) show(rounded);
    shown = rounded;
  };
}
