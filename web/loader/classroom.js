// Fetches the second program, which has the teacher's tools, and changes over to it.

import { whyMissing } from "./failure.js";
import { forgetProgram, keepForOffline } from "./offline.js";
import { carried, hasOrigin } from "./page.js";
import { prepare, retire } from "./run.js";
import { fromNetwork, fromScripts } from "./sources.js";
import { keepOldPage, showCrash } from "./splash.js";
import { inSteps, unpack } from "./unpack.js";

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
  if (carried.games || !RELEASE.classroom) throw "games-only";
  latest?.stop.abort();
  const stop = new AbortController();
  const report = inSteps((share) => stop.signal.aborted || onProgress(Math.round(share * 100), 100));
  const outcome = download(RELEASE.classroom, stop.signal, report).catch(async (cause) => {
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
 * @param {(share: number) => void} onProgress
 */
async function download(program, signal, onProgress) {
  /** @type {Bytes[]} */
  const downloaded = [];
  const pieces = hasOrigin ? fromNetwork(program, downloaded, signal) : fromScripts(program, signal);
  let compiled;
  try {
    // It is read to its end first, as the decoder takes no other program until it is done with this one.
    const wasm = await new Response(await unpack(pieces, program, onProgress)).arrayBuffer();
    compiled = await WebAssembly.compile(wasm);
  } catch (cause) {
    if (hasOrigin && !signal.aborted) await forgetProgram(program);
    throw cause;
  }
  if (hasOrigin) void keepForOffline(program, new Blob(downloaded));
  run = await prepare(compiled, showCrash);
}

/** @param {Bytes[][]} handover pairs of a key and a text, for the second program */
export function startClassroom(handover) {
  window.robotworld.handover = handover;
  retire();
  keepOldPage();
  queueMicrotask(() => void run?.()); // the first program is still in this call, and exits after it
}
