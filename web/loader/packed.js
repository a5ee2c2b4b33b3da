// Unpacks the parts that the page carries gzipped, since many hosts compress nothing.

import { fromBase64 } from "./base64.js";
import { wholePage } from "./page.js";

/** @type {Promise<void> | undefined} */
let scriptsAdded;

/** Adds the game's styles and pictures. */
export function addStyles() {
  return add("style", "styles");
}

/** Adds Go's runtime and the decoder of xz, unless that has been done. */
export function addScripts() {
  scriptsAdded ??= add("script", "scripts");
  return scriptsAdded;
}

/**
 * @param {"style" | "script"} tag
 * @param {string} id of the element that carries the text
 */
async function add(tag, id) {
  await wholePage;
  const packed = new Response(fromBase64(document.getElementById(id)?.textContent ?? ""));
  const textContent = await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).text();
  document.head.append(Object.assign(document.createElement(tag), { textContent }));
}
