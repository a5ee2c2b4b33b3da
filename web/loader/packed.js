// Unpacks the parts that the page carries gzipped, since many hosts compress nothing.

import { fromBase64 } from "./base64.js";
import { wholePage } from "./page.js";

/** @type {Promise<void> | undefined} */
let scriptsAdded;

/** Adds the game's styles and pictures. */
export function addStyles() {
  return add("style", textOf("styles"));
}

/** Adds Go's runtime and the decoder of xz, unless that has been done. */
export function addScripts() {
  scriptsAdded ??= add("script", scriptsText());
  return scriptsAdded;
}

export function scriptsText() {
  return textOf("scripts");
}

/**
 * @param {"style" | "script"} tag
 * @param {Promise<string>} text
 */
async function add(tag, text) {
  document.head.append(Object.assign(document.createElement(tag), { textContent: await text }));
}

/** @param {string} id of the element that carries the text */
async function textOf(id) {
  await wholePage;
  const packed = new Response(fromBase64(document.getElementById(id)?.textContent ?? ""));
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).text();
}
