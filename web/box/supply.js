// Keeps one fresh box ready, so that a check need not wait for Python.

import { Box } from "./box.js";
import { downloadParts } from "./parts.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/** @typedef {(done: number, total: number) => void} OnProgress */

/** @type {Set<OnProgress>} */
const watchers = new Set();

/** @type {HTMLIFrameElement | undefined} */
let frameElement;

/** @type {Promise<{ box: Box, frame: MessagePort }> | undefined} */
let spare;

/** Sends for Python, unless that has been done. If it fails, the next call tries again. */
export function warmUp() {
  return spare ?? keep(startFirst());
}

/**
 * @param {OnProgress} onProgress
 * @returns {Promise<Box>} rejects with a reason; see app/ui/internal/browser/workshop.go
 */
export async function openBox(onProgress) {
  const taken = warmUp();
  keep(taken.then(async ({ box, frame }) => ({ box: await Box.start(frame, box.startMs), frame })));
  watchers.add(onProgress);
  try {
    return (await taken).box;
  } finally {
    watchers.delete(onProgress);
  }
}

/** @param {NonNullable<typeof spare>} next */
function keep(next) {
  spare = next;
  next.catch(() => {
    if (spare === next) spare = undefined;
  });
  return next;
}

async function startFirst() {
  const downloading = downloadParts((done, total) => {
    for (const watcher of watchers) watcher(done, total);
  });
  const [parts, frameWindow] = await Promise.all([downloading, addFrame()]);
  const { port1: frame, port2 } = new MessageChannel();
  frameWindow?.postMessage(parts, "*", [port2, parts.interpreter.buffer]); // the frame has no origin to name
  return { box: await Box.start(frame), frame };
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
