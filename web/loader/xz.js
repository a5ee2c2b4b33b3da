// Runs the decoder of xz. On a slow device that is as much work as the page has time for while the program arrives.

import { scriptsText } from "./packed.js";

/**
 * @param {ReadableStream<Bytes>} packed
 * @returns {ReadableStream<Uint8Array>}
 */
export function unxzInPage(packed) {
  return new window["xz-decompress"].XzReadableStream(packed);
}

/**
 * Unpacks on another thread, or in the page where the host's policy allows no Worker.
 * @param {ReadableStream<Bytes>} packed
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
export async function unxzInWorker(packed) {
  const worker = await startWorker().catch(() => null);
  if (!worker) return unxzInPage(packed);
  return new ReadableStream({
    start(unpacked) {
      /** @param {unknown} cause */
      const fail = (cause) => {
        worker.terminate();
        unpacked.error(cause);
      };
      worker.onerror = fail;
      worker.onmessage = ({ data }) => {
        if (data.fault) return fail(new Error(data.fault));
        if (!data.done) return unpacked.enqueue(data.value);
        worker.terminate();
        unpacked.close();
      };
      const toWorker = new WritableStream({
        write: (piece) => worker.postMessage(piece),
        close: () => worker.postMessage(null),
      });
      packed.pipeTo(toWorker).catch(fail);
    },
    cancel: () => worker.terminate(),
  });
}

async function startWorker() {
  const script = new Blob([await scriptsText(), `;(${workerMain})()`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script));
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
  });
  return worker;
}

/** The Worker is given this function as text, so it can use nothing else of the loader. */
async function workerMain() {
  const packed = new ReadableStream({
    start(stream) {
      self.onmessage = ({ data }) => (data ? stream.enqueue(data) : stream.close());
    },
  });
  const unpacked = new self["xz-decompress"].XzReadableStream(packed).getReader();
  self.postMessage("ready");
  try {
    for (let done = false; !done; ) {
      const piece = await unpacked.read();
      done = piece.done;
      self.postMessage(piece, { transfer: piece.value ? [piece.value.buffer] : [] });
    }
  } catch (cause) {
    self.postMessage({ fault: String(cause) });
  }
}
