// Runs the Go program and notices its death, which would otherwise freeze the page.

/**
 * @param {WebAssembly.Module} program
 * @param {(cause: string) => void} onDeath called when the program stops, perhaps more than once
 */
export async function run(program, onDeath) {
  const cause = listenForPanic();
  const died = () => onDeath(cause());

  // A trap, such as a stack overflow, is thrown past Go without an exit.
  class WatchedGo extends Go {
    /** @override */
    _resume() {
      try {
        super._resume();
      } catch (trap) {
        died();
        throw trap;
      }
    }
  }

  const go = new WatchedGo();
  go.exit = died;
  try {
    await go.run(await WebAssembly.instantiate(program, go.importObject));
  } finally {
    died();
  }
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
