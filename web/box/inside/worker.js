// The Worker of one box. It answers each request with a reply, or with why it has ended; see ../box.js.

import { Fuel } from "./fuel.js";
import { OutOfMemory, Python } from "./python.js";
import start from "./start.py";
import { stripGlobals } from "./strip.js";

/** @import { Limits } from "../box.js" */
/** @import { Parts } from "./python.js" */

/** The stream to which the harness writes before each question; see start.py. */
const NEXT_QUESTION = 3;
const LEAST_MS_BETWEEN_SIGNS = 1000;

const decoder = new TextDecoder();

/** @param {MessageEvent<{ parts: Parts, snapshot?: Uint8Array }>} event */
async function begin({ data: { parts, snapshot }, ports: [page, frame] }) {
  if (!page || !frame) return;
  try {
    if (!stripGlobals()) return page.postMessage({ ended: "unsafe" });
    if (!snapshot) {
      snapshot = await makeSnapshot(parts);
      frame.postMessage(snapshot);
    }
    frame.close();
    await serve(page, parts, snapshot);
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
 * @param {Parts} parts
 * @param {Uint8Array} snapshot
 */
async function serve(page, parts, snapshot) {
  const showLife = signsOfLifeTo(page);
  const python = await Python.create(parts, (stream) => {
    if (stream !== NEXT_QUESTION) return;
    fuel.beginQuestion();
    showLife();
  });
  const fuel = new Fuel(python.fuel);
  python.restore(snapshot);

  /** @param {MessageEvent<{ request: Uint8Array, limits: Limits }>} event */
  page.onmessage = ({ data: { request, limits } }) => {
    if (limits.loads) python.restore(snapshot); // so that no step's verdict depends on the steps before it
    fuel.beginRequest(limits);
    const outcome = answer(python, request);
    if (fuel.isTamperedWith) page.postMessage({ ended: "broken" });
    else page.postMessage(fuel.isGone ? { ended: "clock" } : outcome);
  };
  page.postMessage({});
}

/** @param {MessagePort} page */
function signsOfLifeTo(page) {
  let last = Date.now();
  return () => {
    if (Math.abs(Date.now() - last) < LEAST_MS_BETWEEN_SIGNS) return;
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
