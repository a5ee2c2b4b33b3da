// The screen that stands in for the game while it loads, and after it has failed.

import { inSteps } from "./unpack.js";

const STALL_MS = 20_000;

const splash = /** @type {HTMLElement} */ (document.querySelector(".splash"));
const progress = part(splash, "progress");
const template = part(splash, "template");
const failure = part(document.importNode(template.content, true), "div");

const moveBar = inSteps((share) => {
  progress.value = share;
});

let stallTimer = watchForStall();

/** A failure stays in sight, even if the rest of the download still arrives. */
let failed = false;

/** @param {number} share of the download, from 0 to 1 */
export function showProgress(share) {
  if (failed) return;
  moveBar(share);
  failure.remove();
  clearTimeout(stallTimer);
  if (share < 1) stallTimer = watchForStall();
}

export function removeSplash() {
  splash.remove();
}

/** Leaves what the first program drew in sight, and gives the second an element of its own behind that. */
export function keepOldPage() {
  document.body.firstElementChild?.classList.add("old-page");
  document.body.prepend(document.createElement("div"));
}

export function removeOldPage() {
  document.querySelector(".old-page")?.remove();
}

/**
 * @param {string} message what went wrong
 * @param {string} [freshLink] another game to offer
 */
export function showFailure(message, freshLink) {
  failed = true;
  clearTimeout(stallTimer);
  showTrouble(message, freshLink);
}

/**
 * @param {string} message
 * @param {string} [freshLink]
 */
function showTrouble(message, freshLink) {
  const link = part(failure, "a");
  link.hidden = !freshLink;
  link.href = freshLink ?? "";
  template.before(failure);
  if (!splash.isConnected) document.body.append(splash);
  part(failure, "p").textContent = message;
}

/** @param {string} cause what Go said, if anything */
export function showCrash(cause) {
  removeOldPage();
  // What is left of the game would take clicks and keys and answer none.
  const game = document.body.firstElementChild;
  if (game !== splash) game?.remove();
  showFailure(
    `The game stopped because of a fault in it${cause && `: ${cause}`}. ` +
      "Trying again goes on from the last save, if there is one.",
    freshGameLink(),
  );
}

function watchForStall() {
  return setTimeout(() => showTrouble("The download seems to be stuck. You can wait, or try again."), STALL_MS);
}

/** A new seed has no save, so it cannot lead back into the same fault. */
function freshGameLink() {
  const old = new URLSearchParams(location.hash.slice(1));
  const fresh = new URLSearchParams([...old].filter(([key]) => ["game", "embed", "tools"].includes(key)));
  fresh.set("seed", String(Math.floor(Math.random() * 1e9)));
  return new URL(`#${fresh}`, location.href).href;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} parent
 * @param {Tag} tag
 */
function part(parent, tag) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (parent.querySelector(tag));
}

failure.addEventListener("click", (event) => {
  event.stopPropagation(); // the dead program still listens on the window
  if (event.target instanceof HTMLAnchorElement) {
    event.preventDefault(); // a new fragment alone would not load the page again
    history.pushState(null, "", event.target.href);
    location.reload();
  } else if (event.target instanceof HTMLButtonElement) {
    location.reload();
  }
});
