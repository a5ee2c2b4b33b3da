// The Worker of one box. It answers each request with a reply, or with why it has ended; see ../box.js.

import { OutOfMemory, Python } from "./python.js";
import start from "./start.py";
import { stripGlobals } from "./strip.js";

/** @import { Parts } from "./python.js" */

const SIGNS_OF_LIFE = 3;
const LEAST_MS_BETWEEN_SIGNS = 200;

const decoder = new TextDecoder();

/** @param {MessageEvent<{ parts: Parts, snapshot?: Uint8Array }>} event */
async function begin({ data: { parts, snapshot }, ports: [page, frame] }) {
  if (!page || !frame) return;
  try {
    if (!stripGlobals()) return page.postMessage({ ended: "unsafe" });
    const began = Date.now();
    if (!snapshot) {
      snapshot = await makeSnapshot(parts);
      frame.postMessage(snapshot);
    }
    frame.close();
    const python = await Python.create(parts, signsOfLifeTo(page));
    python.restore(snapshot);
    page.onmessage = ({ data }) => page.postMessage(answer(python, data));
    page.postMessage({ startMs: Date.now() - began });
  } catch (error) {
    page.postMessage({ ended: "no-start", detail: String(error) });
  }
}

/** @param {Parts} parts */
async function makeSnapshot(parts) {
  let printed = "";
  const python = await Python.create(parts, (_stream, bytes) => {
    printed += decoder.decode(bytes);
  });
  try {
    python.start(start);
  } catch (error) {
    throw new Error(`${error}\n${printed}`);
  }
  return python.snapshot();
}

/**
 * @param {MessagePort} page
 * @returns {(stream: number) => void}
 */
function signsOfLifeTo(page) {
  let last = 0;
  return (stream) => {
    if (stream !== SIGNS_OF_LIFE || Math.abs(Date.now() - last) < LEAST_MS_BETWEEN_SIGNS) return;
    last = Date.now();
    page.postMessage({ alive: true });
  };
}

/**
 * @param {Python} python
 * @param {Uint8Array} request
 */
function answer(python, request) {
  try {
    const reply = python.call("answer", request);
    return reply.length > MOST_REPLY_BYTES ? { ended: "answer" } : { reply: reply.slice() };
  } catch (error) {
    if (error instanceof OutOfMemory) return { ended: "memory" };
    // The browser's own stack can run out before Python's count of calls does. Each browser has its words for that.
    if (/call stack|recursion/i.test(String(error))) return { ended: "depth" };
    return { ended: "broken", detail: String(error) };
  }
}

addEventListener("message", begin, { once: true });
