// What kind of page this is. The loader stands before the rest of it, so that the program is asked for early.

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

/** The elements that hold the packed programs in a one-file page. One that is given out has only the games. */
export const carried = { games: document.getElementById("program"), classroom: document.getElementById("classroom") };
