// Keeps fresh boxes ready, so that nobody need wait for Python: one for each box that is in use, and at least one.

import { Box } from "./box.js";
import { downloadParts } from "./parts.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/** @typedef {(done: number, total: number) => void} OnProgress */

/** @type {Set<OnProgress>} */
const watchers = new Set();

/** @type {HTMLIFrameElement | undefined} */
let frameElement;

/** @type {Promise<MessagePort> | undefined} the frame, once its first box has made the snapshot for the others */
let frame;

/** @type {Set<Promise<Box>>} the oldest first */
const spares = new Set();
let inUse = 0;

/** Sends for Python, unless that has been done. If it fails, the next call tries again. */
export function warmUp() {
  while (spares.size < Math.max(1, inUse)) {
    const spare = startBox();
    spares.add(spare);
    spare.catch(() => spares.delete(spare));
  }
}

/**
 * @param {OnProgress} onProgress
 * @returns {Promise<Box>} rejects with a reason; see app/ui/internal/browser/workshop.go
 */
export async function openBox(onProgress) {
  const [taken = startBox()] = spares;
  spares.delete(taken);
  inUse++;
  warmUp();
  watchers.add(onProgress);
  try {
    const box = await taken;
    box.onEnd = release;
    return box;
  } catch (reason) {
    release();
    if (inUse === 0) startOver(); // the frame may have died
    throw reason;
  } finally {
    watchers.delete(onProgress);
  }
}

/** One more spare stays than there are boxes in use, since the next student's box is about to be asked for. */
function release() {
  inUse--;
  keepSpares(inUse + 1);
}

function startOver() {
  keepSpares(0);
  frame = undefined;
}

/** @param {number} count */
function keepSpares(count) {
  for (const spare of [...spares].slice(count)) {
    spares.delete(spare);
    spare.then((box) => box.close()).catch(() => {}); // one that has not started needs no closing
  }
}

function startBox() {
  if (frame) return frame.then(Box.start);
  const first = startFirst();
  frame = first.then(({ port }) => port);
  frame.catch(startOver);
  return first.then(({ box }) => box);
}

async function startFirst() {
  const downloading = downloadParts((done, total) => {
    for (const watcher of watchers) watcher(done, total);
  });
  const [parts, frameWindow] = await Promise.all([downloading, addFrame()]);
  const { port1: port, port2 } = new MessageChannel();
  frameWindow?.postMessage(parts, "*", [port2, parts.interpreter.buffer]); // the frame has no origin to name
  return { box: await Box.start(port), port };
}

/** @returns {Promise<Window | null>} */
function addFrame() {
  const element = document.createElement("iframe");
  element.style.display = "none";
  element.title = "Python";
  element.setAttribute("sandbox", "allow-scripts");
  element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
  frameElement?.remove();
  frameElement = element;
  return new Promise((resolve) => {
    element.onload = () => resolve(element.contentWindow);
    document.body.append(element);
  });
}
