// Fetches the workshop's script, which has the editor and opens boxes; see box/main.js.

import { download } from "./download.js";
import { whyMissing } from "./failure.js";
import { carried, isOneFile } from "./page.js";

/** Why this page has no Python, or "". */
export const noPython = RELEASE.workshop ? (isOneFile && !carried.get("python") ? "one-file" : "") : "left-out";

/** @type {Promise<void> | undefined} */
let fetching;

/** @returns {Promise<void>} rejects with a reason; see failure.js */
export async function fetchWorkshop() {
  const PATIENCE_MS = 120_000;
  if (!RELEASE.workshop || noPython) throw noPython;
  fetching ??= download(RELEASE.workshop, AbortSignal.timeout(PATIENCE_MS), () => {}, run).catch(async (cause) => {
    console.warn(cause);
    fetching = undefined;
    throw await whyMissing();
  });
  return fetching;
}

/** @param {Response} script */
async function run(script) {
  document.head.append(Object.assign(document.createElement("script"), { textContent: await script.text() }));
  if (!window.robotworld.openBox) throw new Error("the workshop's script has not run");
}
