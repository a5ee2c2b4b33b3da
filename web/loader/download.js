// Downloads the parts of the site that come after the first program.

import { kindOf } from "../worker/names.js";
import { forgetProgram, keepForOffline } from "./offline.js";
import { carried, hasOrigin } from "./page.js";
import { fromNetwork, fromScripts, request } from "./sources.js";
import { inSteps, unpack, unpackCarried } from "./unpack.js";

/**
 * @template T
 * @param {Program} program
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} onProgress
 * @param {(unpacked: Response) => Promise<T>} read the program is kept for offline use unless this fails
 * @returns {Promise<T>}
 */
export async function download(program, signal, onProgress, read) {
  const report = inSteps((share) => signal.aborted || onProgress(Math.round(share * 100), 100));
  const carrier = carried.get(kindOf(program.name));
  if (carrier) return read(new Response(await unpackCarried(carrier, report)));
  /** @type {Bytes[]} */
  const downloaded = [];
  const pieces = hasOrigin ? fromNetwork(request(program, signal), downloaded) : fromScripts(program, signal);
  try {
    const result = await read(new Response(await unpack(pieces, program, report)));
    if (hasOrigin) void keepForOffline(program, new Blob(downloaded));
    return result;
  } catch (cause) {
    if (hasOrigin && !signal.aborted) await forgetProgram(program);
    throw cause;
  }
}
