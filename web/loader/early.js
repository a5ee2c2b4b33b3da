// The page's first script asks for the program, since a browser may draw the splash before it runs the loader.

import { hasOrigin } from "./page.js";
import { request } from "./sources.js";

/** On a return visit the loader looks in the cache first. */
function isReturnVisit() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // plain HTTP, or blocked storage
  }
}

if (hasOrigin && !isReturnVisit()) {
  window.earlyRequest = request(RELEASE.games);
  window.earlyRequest.catch(() => {}); // the loader tells of a failure
}
