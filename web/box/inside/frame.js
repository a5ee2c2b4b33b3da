// The script of the frame that starts the Workers. They inherit its policy, and its lack of an origin.

/** @import { Parts } from "./python.js" */

const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** @type {Uint8Array | undefined} Python after its start. The first Worker makes it, before it takes a request. */
let snapshot;

/** @param {MessageEvent<import("../parts.js").Downloaded>} event */
function begin({ source, data, ports: [page] }) {
  if (source !== parent || !page) return;
  removeEventListener("message", begin);
  const parts = compile(data);
  page.onmessage = async ({ ports: [talk, control] }) => {
    if (!talk || !control) return;
    try {
      startWorker(await parts, talk, control);
    } catch (error) {
      control.postMessage(String(error));
    }
  };
}

/**
 * @param {import("../parts.js").Downloaded} downloaded
 * @returns {Promise<Parts>}
 */
async function compile({ interpreter, trampoline, files }) {
  return {
    interpreter: await WebAssembly.compile(interpreter),
    trampoline: WebAssembly.validate(trampoline) ? await WebAssembly.compile(trampoline) : null,
    files,
  };
}

/**
 * @param {Parts} parts
 * @param {MessagePort} talk joins the Worker to the page
 * @param {MessagePort} control tells the page of a failure. Any message from there ends the Worker.
 */
function startWorker(parts, talk, control) {
  const worker = new Worker(script);
  const { port1: fromWorker, port2: toFrame } = new MessageChannel();
  fromWorker.onmessage = ({ data }) => {
    snapshot ??= data;
  };
  worker.onerror = (error) => control.postMessage(error.message ?? "the Worker was refused");
  // To copy a buffer and hand that over is half the work of sending it.
  const files = Object.fromEntries(Object.entries(parts.files).map(([path, content]) => [path, content.slice()]));
  const ownSnapshot = snapshot?.slice();
  const buffers = [...Object.values(files), ownSnapshot].flatMap((bytes) => bytes?.buffer ?? []);
  worker.postMessage({ parts: { ...parts, files }, snapshot: ownSnapshot }, [talk, toFrame, ...buffers]);
  control.onmessage = () => {
    worker.terminate();
    fromWorker.close();
    control.close();
  };
}

addEventListener("message", begin);
