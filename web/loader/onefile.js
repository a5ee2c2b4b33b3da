// Makes one-file pages. Where it can it uses the offline copy, so that they need no network.

import { cacheName } from "../worker/names.js";
import { toBase64 } from "./base64.js";
import { whyMissing } from "./failure.js";
import { carried, wholePage } from "./page.js";

const NAME = "robotworld.html";

/** Where the licences begin of what no one-file page has. */
const WORKSHOP_NOTICES = "\nThe workshop adds";

// A one-file page as it arrived, before the game draws in it. A clone shares the programs' text.
const pristine = carried.games && wholePage.then(() => document.documentElement.cloneNode(true));

/**
 * The text of a page with only the games' program in it, for packing an assignment.
 * @returns {Promise<string>} rejects with a reason; see failure.js
 */
export async function oneFile() {
  const own = (await pristine)?.cloneNode(true);
  const page = own instanceof Element ? own : ((await fromOfflineCopy(null)) ?? (await fromHost()));
  if (!page) throw location.protocol === "file:" ? "on-disk" : await whyMissing();
  page.querySelector("script#classroom")?.remove();
  return asText(page);
}

/** Answers a click on the link to the one-file copy. */
export function offerOneFile() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest(`a[download="${NAME}"]`);
    if (!(link instanceof HTMLAnchorElement) || !navigator.serviceWorker?.controller) return;
    event.preventDefault();
    void save(link.href);
  });
}

/** @param {string} hosted the host's copy, for when the offline one is not whole */
async function save(hosted) {
  let page = await fromOfflineCopy(RELEASE.classroom);
  // A player who has never opened a teacher's tool can still take the games along.
  if (!page && !(await isReachable(hosted))) page = await fromOfflineCopy(null);
  const href = page ? URL.createObjectURL(new Blob([asText(page)], { type: "text/html" })) : hosted;
  Object.assign(document.createElement("a"), { href, download: NAME }).click();
}

/** @param {string} address */
async function isReachable(address) {
  const response = await fetch(address, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return response?.ok;
}

/** The host's copy may be of a newer release, but it is all of one. */
async function fromHost() {
  try {
    const page = parse(await (await fetch(NAME)).text());
    return page.querySelector("script#program") ? page : null; // not a page that reports an error
  } catch {
    return null;
  }
}

/**
 * @param {Program | null} classroom the second program, if the page is to have it
 * @returns {Promise<Element | null>} null unless every part is stored
 */
async function fromOfflineCopy(classroom) {
  try {
    const page = parse(await (await stored("index.html")).text());
    for (const link of page.querySelectorAll("link[rel=manifest], link[rel=apple-touch-icon]")) link.remove();
    const loader = page.querySelector("body > script");
    const [notices = ""] = (await (await stored("notices.txt")).text()).split(WORKSHOP_NOTICES);
    loader?.before(carrier("notices", notices));
    loader?.before(carrier("program", await storedProgram(RELEASE.games)));
    if (classroom) loader?.before(carrier("classroom", await storedProgram(classroom)));
    return page;
  } catch {
    return null;
  }
}

/** @param {string} name */
async function stored(name) {
  const response = await caches.match(name, { cacheName: cacheName() });
  if (!response) throw new Error(`${name} is not stored`);
  return response.blob();
}

/**
 * @param {Program} program
 * @returns {Promise<string>} in base64
 */
async function storedProgram(program) {
  let packed = await stored(program.name);
  // A host may have unpacked it on the way.
  if (packed.size === program.wasmSize) {
    packed = await new Response(packed.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  }
  return toBase64(packed);
}

/**
 * @param {string} id
 * @param {string} textContent
 */
function carrier(id, textContent) {
  return Object.assign(document.createElement("script"), { type: "text/plain", id, textContent });
}

/** @param {string} html */
function parse(html) {
  return new DOMParser().parseFromString(html, "text/html").documentElement;
}

/** @param {Element} page */
function asText(page) {
  return `<!doctype html>${page.outerHTML}`;
}
