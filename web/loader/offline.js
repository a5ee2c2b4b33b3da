// The page's half of playing offline. The other half is worker/sw.js.

import { cacheName, folder } from "../worker/names.js";

/** The name of the games' program in the cache, once it is unpacked. No host has such a file. */
const UNPACKED = "unpacked.wasm";

/** @returns {Promise<Response | undefined>} the unpacked program, if an earlier visit has stored it */
export async function keptWasm() {
  try {
    // A first visit has no worker, and must not wait for the caches to open.
    return navigator.serviceWorker.controller ? await caches.match(UNPACKED, { cacheName: cacheName() }) : undefined;
  } catch {
    return undefined; // plain HTTP, or blocked storage
  }
}

/**
 * Stores a program, then starts the worker, which stores the rest.
 * @param {Program} program
 * @param {Blob} [downloaded] its file, so that the offline copy costs no second download
 * @param {Response} [unpacked] stored last, since the game can do without it
 */
export async function keepForOffline(program, downloaded, unpacked) {
  try {
    const workers = navigator.serviceWorker;
    const script = `${folder()}sw.js`;
    // A folder can have only one worker, and it may be the host's own.
    const present = await workers.getRegistration();
    if (present?.scope === folder() && present.active && present.active.scriptURL !== script) return;

    const cache = await caches.open(cacheName());
    if (downloaded && !(await cache.match(program.name))) await cache.put(program.name, new Response(downloaded));

    const registration = await workers.register(script);
    registration.active?.postMessage("visit");
    if (unpacked) await cache.put(UNPACKED, unpacked);
  } catch {
    // Plain HTTP, blocked or full storage: the game plays all the same, online.
  }
}

/**
 * Drops a stored program that is damaged, so that the next try downloads it.
 * @param {Program} program
 */
export async function forgetProgram(program) {
  try {
    if (!(await caches.has(cacheName()))) return;
    const cache = await caches.open(cacheName());
    await cache.delete(program.name);
    if (program.name === RELEASE.games.name) await cache.delete(UNPACKED);
  } catch {
    // Where there is no cache there is nothing to forget.
  }
}

/** Keeps the browser from asking for a manifest that it would be refused. */
export function dropManifest() {
  document.querySelector("link[rel=manifest]")?.remove();
}

let outdated = false;

/** Whether another release has been installed behind this page. */
export function isOutdated() {
  return outdated;
}

/**
 * Resolves when that happens. It is listened for from the start, since on a slow device it can come before the game.
 * @type {Promise<void>}
 */
export const nextRelease = new Promise((resolve) => {
  try {
    navigator.serviceWorker.addEventListener("message", ({ data }) => {
      if (!data?.robotworldRelease || data.robotworldRelease === RELEASE.id) return;
      outdated = true;
      resolve();
    });
  } catch {
    // Where there is no worker no release arrives.
  }
});

/** Has the browser install the host's release now, and waits until it has taken or refused that. */
export async function takeNextRelease() {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.active?.scriptURL !== `${folder()}sw.js`) return;
    await registration.update();
    const worker = registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
  } catch {
    // Without a worker, a reload asks the host anyway.
  }
}
