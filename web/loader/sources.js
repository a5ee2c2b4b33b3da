// The three places that a program can come from. Each yields it piece by piece.

import { fromBase64 } from "./base64.js";

/**
 * Asking the host each time keeps a damaged file from living on in the HTTP cache.
 * @param {{ name: string }} program
 * @param {AbortSignal} [signal]
 */
export function request(program, signal) {
  return fetch(program.name, { cache: "no-cache", signal });
}

/**
 * @param {Promise<Response>} requested
 * @param {Bytes[]} copy receives every piece too
 * @returns {AsyncGenerator<Bytes, void>}
 */
export async function* fromNetwork(requested, copy) {
  const response = await requested;
  if (!response.ok || !response.body) throw new Error(`${response.url} answered ${response.status}`);
  const reader = response.body.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    copy.push(piece.value);
    yield piece.value;
  }
}

/**
 * Classic scripts load without CORS. Each leaves its part on its own element.
 * @param {Program} program
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Bytes, void>}
 */
export async function* fromScripts(program, signal) {
  for (let part = 1; part <= program.parts; part++) {
    const name = `${program.fallback}${part}.js`;
    const script = document.createElement("script");
    script.src = name;
    await new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", reject);
      script.addEventListener("load", resolve);
      script.addEventListener("error", () => reject(new Error(`${name} did not load`)));
      document.head.append(script);
    });
    script.remove();
    yield fromBase64(script.dataset.base64 ?? "");
  }
}

/**
 * @param {Bytes} packed the program that a one-file page carries
 * @returns {AsyncGenerator<Bytes, void>}
 */
export async function* fromPage(packed) {
  yield packed;
}
