// What kind of page this is. The loader stands before the rest of it, so that it starts early.

/**
 * Resolves once the rest of the page is there.
 * @type {Promise<unknown>}
 */
export const wholePage = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

/** A sandboxed frame or a file has no origin, so it may neither fetch nor cache. */
export const hasOrigin = window.origin !== "null" && location.protocol !== "file:";

/** @typedef {"games" | "classroom" | "workshop" | "python"} Kind of a program, as RELEASE names it */

/** @type {Kind[]} */
export const KINDS = ["games", "classroom", "workshop", "python"];

/** The elements that hold the packed programs in a one-file page, by kind. One that is given out has only some. */
export const carried = new Map(KINDS.map((kind) => [String(kind), document.getElementById(kind)]));

/** What a one-file page runs. */
export const ownProgram = carried.get("classroom") ?? carried.get("games");

export const isOneFile = Boolean(ownProgram);
