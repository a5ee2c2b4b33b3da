// Downloads Python.

import { fromBase64 } from "../loader/base64.js";

/** @typedef {{ interpreter: Bytes, trampoline: Bytes, files: Record<string, Bytes> }} Downloaded */

const STALL_MS = 90_000;

/**
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<Downloaded>} rejects with a reason; see loader/failure.js
 */
export async function downloadParts(onProgress) {
  const stop = new AbortController();
  let stall = setTimeout(() => stop.abort(), STALL_MS);
  /** @type {typeof onProgress} */
  const report = (done, total) => {
    clearTimeout(stall);
    stall = setTimeout(() => stop.abort(), STALL_MS);
    onProgress(done, total);
  };
  try {
    return await window.robotworld.download(PYTHON, stop.signal, report, async (file) => split(await readGently(file)));
  } catch (cause) {
    console.warn(cause);
    throw await window.robotworld.whyMissing();
  } finally {
    clearTimeout(stall);
  }
}

/**
 * Unpacking takes a while, and the student may be typing. So the browser often gets a turn.
 * @param {Response} file
 */
async function readGently(file) {
  const TURN_MS = 20;
  const bytes = new Uint8Array(PYTHON.wasmSize);
  const reader = /** @type {ReadableStream<Bytes>} */ (file.body).getReader();
  let filled = 0;
  let lastTurn = performance.now();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    bytes.set(piece.value, filled);
    filled += piece.value.length;
    if (performance.now() - lastTurn > TURN_MS) {
      await browsersTurn();
      lastTurn = performance.now();
    }
  }
  if (filled !== bytes.length) throw new Error(`Python has ${filled} bytes, not ${bytes.length}`);
  return bytes;
}

/** A message comes sooner than a timer, which browsers delay. */
function browsersTurn() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** @param {Bytes} bytes three parts, each after its length; see pack/python/join.js */
function split(bytes) {
  let end = 0;
  function next() {
    const start = end + 4;
    end = start + new DataView(bytes.buffer).getUint32(end, true);
    return bytes.slice(start, end);
  }
  return {
    interpreter: next(),
    trampoline: next(),
    files: { "/library.zip": next(), "/harness.zip": fromBase64(HARNESS_ZIP) },
  };
}
