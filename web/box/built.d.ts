// What the build writes into the workshop's scripts; see pack/site/workshop.go.

/** All of editor/*.css. */
declare const EDITOR_STYLES: string;
/** The file with the interpreter and its library. */
declare const PYTHON: Program;
/** The sources in python/, in base64. */
declare const HARNESS_ZIP: string;
/** inside/frame.js, bundled. */
declare const FRAME_SCRIPT: string;
/** inside/worker.js, bundled. */
declare const WORKER_SCRIPT: string;
/** exercises.MostReplyBytes. */
declare const MOST_REPLY_BYTES: number;

declare module "*.py" {
  const source: string;
  export default source;
}
