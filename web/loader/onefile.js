// Makes one-file pages. Where it can it uses the offline copy, so that they need no network.

import { cacheName } from "../worker/names.js";
import { toBase64 } from "./base64.js";
import { whyMissing } from "./failure.js";
import { keepForOffline } from "./offline.js";
import { isOneFile, KINDS, wholePage } from "./page.js";
import { fromNetwork, request } from "./sources.js";
import { inSteps } from "./unpack.js";

/** @import { Kind } from "./page.js" */

/** @type {Kind[]} what a page holds that is given out with code tasks */
const FOR_CODE = ["classroom", "workshop", "python"];

/** @type {Record<string, Kind[]>} what the site's own copies hold */
const COPIES = { "robotworld.html": ["games", "classroom"], "robotworld-python.html": KINDS };

/** Where the licences begin of what only a page with Python has. */
const WORKSHOP_NOTICES = "\nThe workshop adds";

// A one-file page as it arrived, before the game draws in it. A clone shares the programs' text.
const pristine = isOneFile && wholePage.then(() => document.documentElement.cloneNode(true));

/** How many bytes the programs of a page with Python have, while they are packed. */
export const codeBytes = packedSize(FOR_CODE);

/**
 * The text of a page to give out.
 * @param {boolean} withPython or else it has only the games' program
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<string>} rejects with a reason; see failure.js
 */
export async function oneFile(withPython, onProgress) {
  /** @type {Kind[]} */
  const kinds = withPython ? FOR_CODE : ["games"];
  if (pristine) return asText(/** @type {Element} */ ((await pristine).cloneNode(true)), kinds);
  if (location.protocol === "file:") throw "on-disk";
  const report = inSteps((share) => onProgress(Math.round(Math.min(share, 1) * 100), 100));
  let bytes = 0;
  /** @param {number} more */
  function count(more) {
    bytes += more;
    report(bytes / packedSize(kinds));
  }
  return assemble(kinds, (name, program) => stored(name).catch(() => fetched(name, program, count))).catch(async () => {
    throw await whyMissing();
  });
}

/** Answers a click on a link to a one-file copy. */
export function offerOneFile() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[download]");
    const kinds = link instanceof HTMLAnchorElement && COPIES[link.download];
    if (!kinds || !navigator.serviceWorker?.controller) return;
    event.preventDefault();
    void save(link, kinds);
  });
}

/**
 * @param {HTMLAnchorElement} link to the host's copy, for when the offline one is not whole
 * @param {Kind[]} kinds
 */
async function save({ href, download }, kinds) {
  let page = await assemble(kinds, stored).catch(() => "");
  // A player who has never opened a teacher's tool can still take the games along.
  if (!page && !kinds.includes("python") && !(await isReachable(href))) {
    page = await assemble(["games"], stored).catch(() => "");
  }
  if (page) href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download }).click();
}

/** @param {string} address */
async function isReachable(address) {
  const response = await fetch(address, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return response?.ok;
}

/**
 * @param {Kind[]} kinds
 * @param {(name: string, program?: Program) => Promise<Blob>} read gives a file of the site
 */
async function assemble(kinds, read) {
  const html = await (await read("index.html")).text();
  if (!html.includes(RELEASE.id)) throw new Error("the page is of another release");
  const page = new DOMParser().parseFromString(html, "text/html").documentElement;
  for (const ofHost of page.querySelectorAll("#early, link[rel=manifest], link[rel=apple-touch-icon]")) ofHost.remove();
  const loader = page.querySelector("body > script");
  loader?.before(carrier("notices", await (await read("notices.txt")).text()));
  for (const kind of kinds) {
    const program = RELEASE[kind];
    if (program)
      loader?.before(carrier(kind, await toBase64(await packed(await read(program.name, program), program))));
  }
  return asText(page, kinds);
}

/** @param {string} name */
async function stored(name) {
  const response = await caches.match(name, { cacheName: cacheName() });
  if (!response) throw new Error(`${name} is not stored`);
  return response.blob();
}

/**
 * @param {string} name
 * @param {Program | undefined} program if the file is one, it is kept for the next time
 * @param {(bytes: number) => void} onBytes
 */
async function fetched(name, program, onBytes) {
  /** @type {Bytes[]} */
  const pieces = [];
  for await (const piece of fromNetwork(request({ name }), pieces)) onBytes(piece.length);
  const file = new Blob(pieces);
  if (program && file.size === program.packedSize) void keepForOffline(program, file);
  return file;
}

/**
 * @param {Blob} file
 * @param {Program} program
 */
async function packed(file, program) {
  if (file.size === program.packedSize) return file;
  if (file.size !== program.wasmSize) throw new Error(`${program.name} is damaged`);
  // A host has unpacked it on the way.
  return new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** @param {Kind[]} kinds */
function packedSize(kinds) {
  return kinds.reduce((sum, kind) => sum + (RELEASE[kind]?.packedSize ?? 0), 0);
}

/**
 * @param {string} id
 * @param {string} textContent
 */
function carrier(id, textContent) {
  return Object.assign(document.createElement("script"), { type: "text/plain", id, textContent });
}

/**
 * @param {Element} page
 * @param {Kind[]} kinds all others are taken out
 */
function asText(page, kinds) {
  for (const kind of KINDS) if (!kinds.includes(kind)) page.querySelector(`#${kind}`)?.remove();
  const notices = page.querySelector("#notices");
  if (notices && !kinds.includes("python")) [notices.textContent = ""] = notices.textContent.split(WORKSHOP_NOTICES);
  return `<!doctype html>${page.outerHTML}`;
}
