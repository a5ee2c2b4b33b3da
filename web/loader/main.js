// Loads the first Go program behind the splash, runs it, and says so if either fails.

import { asWasm, compileWhileArriving, compileWhole } from "./arriving.js";
import { attributeWriter } from "./attributes.js";
import { fetchClassroom, startClassroom } from "./classroom.js";
import { openDatabase, reopenDatabase } from "./database.js";
import { download } from "./download.js";
import { whyMissing } from "./failure.js";
import { dropManifest, forgetProgram, keepForOffline, keptWasm, nextRelease } from "./offline.js";
import { codeBytes, offerOneFile, oneFile } from "./onefile.js";
import { addScripts, addStyles } from "./packed.js";
import { hasOrigin, isOneFile, ownProgram } from "./page.js";
import { prepare } from "./run.js";
import { fromNetwork, fromScripts, request } from "./sources.js";
import { removeOldPage, removeSplash, showCrash, showFailure, showProgress } from "./splash.js";
import { unpack, unpackCarried } from "./unpack.js";
import { fetchWorkshop, noPython } from "./workshop.js";
import { unxzInWorker } from "./xz.js";

/** Stores what has been loaded. That waits until the game is on the page. */
let keep = () => {};

/** Compiles the program from the nearest place that has it. */
async function compile() {
  if (ownProgram) return compileWhole(asWasm(await unpackCarried(ownProgram, showProgress)));
  const program = RELEASE.games;
  if (!hasOrigin) return compileWhileArriving(await unpack(fromScripts(program), program, showProgress));
  const kept = await keptWasm();
  if (kept?.body) {
    showProgress(1);
    keep = () => void keepForOffline(program);
    return compileWhileArriving(kept.body); // cut as before, so the browser may still have the compiled code
  }
  /** @type {Bytes[]} */
  const downloaded = [];
  const pieces = fromNetwork(window.earlyRequest ?? request(program), downloaded);
  const wasm = await unpack(pieces, program, showProgress, unxzInWorker);
  // Unpacking xz takes far longer than reading the result, which is not so for gzip.
  const [compiled, stored] = "xz-decompress" in window ? wasm.tee() : [wasm];
  keep = () => void keepForOffline(program, new Blob(downloaded), stored && asWasm(stored));
  return compileWhileArriving(compiled);
}

/** @param {unknown} cause */
async function downloadFailed(cause) {
  console.warn(cause);
  await forgetProgram(RELEASE.games);
  showFailure("The game could not be downloaded, or arrived damaged. Check your connection and try again.");
}

function ready() {
  removeSplash();
  removeOldPage();
  void nextRelease.then(() => window.dispatchEvent(new Event("robotworld-update")));
  setTimeout(keep);
  keep = () => {}; // lets go of the download
}

async function start() {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    showFailure(
      "This browser cannot run the game, which needs WebAssembly and DecompressionStream. " +
        "Open this page in a current Firefox, Chrome, Edge or Safari.",
    );
    return;
  }
  let compiled;
  try {
    [compiled] = await Promise.all([compile(), addScripts(), addStyles()]);
  } catch (cause) {
    return downloadFailed(cause);
  }
  const { memory, run } = await prepare(compiled.module, showCrash).catch((cause) => {
    showCrash("");
    throw cause;
  });
  try {
    await compiled.fill?.(memory);
  } catch (cause) {
    return downloadFailed(cause);
  }
  await run();
}

window.robotworld = {
  ready,
  attributeWriter,
  oneFile,
  codeBytes,
  fetchClassroom,
  startClassroom,
  fetchWorkshop,
  noPython,
  download,
  whyMissing,
  handover: null,
  standalone: isOneFile,
  database: openDatabase(),
  reopenDatabase,
};
if (hasOrigin) offerOneFile();
else dropManifest();
void start();
