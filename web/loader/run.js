// Runs a Go program and notices its death, which would otherwise freeze the page.

let retireRunning = () => {};

/** Lets the running program exit without that being a fault. Nothing reaches it afterwards. */
export function retire() {
  retireRunning();
}

/**
 * @param {WebAssembly.Module} program
 * @param {(cause: string) => void} onDeath called when the program stops, perhaps more than once
 * @returns {Promise<{ memory: WebAssembly.Memory, run: () => Promise<void> }>}
 */
export async function prepare(program, onDeath) {
  const cause = listenForPanic();
  let retired = false;
  const died = () => retired || onDeath(cause());

  class WatchedGo extends Go {
    /** @override */
    _resume() {
      if (retired) {
        // Its listeners and timers outlive it. Go's script would repeat a timer that is not taken off this list.
        this._scheduledTimeouts.clear();
        return;
      }
      try {
        super._resume();
      } catch (trap) {
        died(); // a trap, such as a stack overflow, is thrown past Go without an exit
        throw trap;
      }
    }
  }

  const go = new WatchedGo();
  go.exit = died;
  const instance = await WebAssembly.instantiate(program, go.importObject);
  const run = async () => {
    retireRunning = () => {
      retired = true;
    };
    try {
      await go.run(instance);
    } finally {
      died();
    }
  };
  return { memory: /** @type {WebAssembly.Memory} */ (instance.exports.mem), run };
}

/**
 * Go writes a panic to its standard error, which only the console would show.
 * @returns {() => string} the panic's message and the innermost line outside Go's own library, or ""
 */
function listenForPanic() {
  const MOST = 20_000;
  const write = fs.writeSync;
  let written = "";
  fs.writeSync = (file, bytes) => {
    if (file === 2 && written.length < MOST) written += new TextDecoder().decode(bytes);
    return write.call(fs, file, bytes);
  };
  return () => {
    const message = written.match(/^panic: (.*)/m)?.[1];
    const place = written.match(/^\t(?!runtime\/|iter\/|syscall\/)(?:.*\/)?(.+\.go:\d+)/m)?.[1];
    return message ? `${message}, at ${place ?? "an unknown line"}` : "";
  };
}
