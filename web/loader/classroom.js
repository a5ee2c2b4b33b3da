// Fetches the second program, which has the teacher's tools, and changes over to it.

import { download } from "./download.js";
import { whyMissing } from "./failure.js";
import { isOneFile } from "./page.js";
import { prepare, retire } from "./run.js";
import { keepOldPage, showCrash } from "./splash.js";

/** @type {(() => Promise<void>) | undefined} runs the program, once it is fetched */
let run;

/** @type {{ stop: AbortController, outcome: Promise<void> } | undefined} */
let latest;

/**
 * A new try takes the place of one that is under way, since that may be stuck. Both then end alike.
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<void>} rejects with a reason; see failure.js
 */
export async function fetchClassroom(onProgress) {
  if (run) return;
  if (isOneFile || !RELEASE.classroom) throw "games-only";
  latest?.stop.abort();
  const stop = new AbortController();
  const outcome = load(RELEASE.classroom, stop.signal, onProgress).catch(async (cause) => {
    if (latest?.stop !== stop) return latest?.outcome;
    stop.abort();
    console.warn(cause);
    const reason = await whyMissing();
    if (latest?.stop !== stop) return latest?.outcome;
    throw reason;
  });
  latest = { stop, outcome };
  return outcome;
}

/**
 * @param {Program} program
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} onProgress
 */
async function load(program, signal, onProgress) {
  // It is read to its end first, as the decoder takes no other program until it is done with this one.
  const compile = async (/** @type {Response} */ wasm) => WebAssembly.compile(await wasm.arrayBuffer());
  ({ run } = await prepare(await download(program, signal, onProgress, compile), showCrash));
}

/** @param {Bytes[][]} handover pairs of a key and a text, for the second program */
export function startClassroom(handover) {
  window.robotworld.handover = handover;
  retire();
  keepOldPage();
  queueMicrotask(() => void run?.()); // the first program is still in this call, and exits after it
}
