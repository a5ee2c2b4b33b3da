// Answers for the game's own files from a cache, and leaves all else to the network.

import { cacheName, cachePrefix, folder, kindOf } from "./names.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE = "index.html";

/** What is fetched only when it is first wanted. A player's cache never has these. */
const ON_DEMAND = [RELEASE.classroom, RELEASE.workshop, RELEASE.python].filter((program) => program != null);

/** Wanted only by an installed app and for the one-file copy, so a missing one does not stop offline play. */
const EXTRAS = ["manifest.json", "logo.svg", "notices.txt"];

worker.addEventListener("install", (event) => {
  // The new release takes over at once. An open page that still wants a file of the old one asks for a reload.
  event.waitUntil(fillCache().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// Some other app on the host may have emptied every cache since the last visit.
worker.addEventListener("message", (event) => {
  if (event.data === "visit") event.waitUntil(Promise.allSettled([fillCache()]));
});

worker.addEventListener("fetch", (event) => {
  const name = fileName(event.request.url);
  const isOwn = [PAGE, RELEASE.games.name, ...ON_DEMAND.map((program) => program.name), ...EXTRAS].includes(name);
  if (isOwn && event.request.method === "GET") event.respondWith(answer(name, event.request));
});

/**
 * @param {string} name
 * @param {Request} request
 */
async function answer(name, request) {
  return (await caches.match(name, { cacheName: cacheName() })) ?? fetch(request);
}

/** Stores what is missing. It fails unless the page and the programs are all this release's. */
async function fillCache() {
  const cache = await caches.open(cacheName());
  if (!(await cache.match(PAGE))) await cache.put(PAGE, await fetchPage());
  await storeProgram(cache, RELEASE.games);
  const stored = await storedNames();
  for (const program of ON_DEMAND) {
    if (stored.some((name) => kindOf(name) === kindOf(program.name))) await storeProgram(cache, program);
  }
  await Promise.allSettled(EXTRAS.map(async (name) => (await cache.match(name)) ?? cache.add(name)));
}

/**
 * @param {Cache} cache
 * @param {Program} program
 */
async function storeProgram(cache, { name, integrity }) {
  if (await cache.match(name)) return;
  // The name changes with the content, so an earlier release's file will do. Python's seldom changes.
  const earlier = await caches.match(name);
  await (earlier ? cache.put(name, earlier) : cache.add(new Request(name, { integrity, cache: "no-cache" })));
}

/** The files that any release in this folder has stored. */
async function storedNames() {
  const names = [];
  for (const name of await caches.keys()) {
    if (!name.startsWith(cachePrefix())) continue;
    const stored = await (await caches.open(name)).keys();
    names.push(...stored.map((request) => fileName(request.url)));
  }
  return names;
}

async function fetchPage() {
  // By the address that it is open at, the host need only say that it has not changed.
  const [open] = await gamePages();
  const response = await fetch(open?.url ?? PAGE, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(RELEASE.id)) throw new Error(`${PAGE} is not of release ${RELEASE.id}`);
  // A fresh response, because browsers refuse to open a stored one that was redirected.
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix()) && name !== cacheName()) await caches.delete(name);
  }
  await worker.clients.claim();
  for (const page of await gamePages()) page.postMessage({ robotworldRelease: RELEASE.id });
}

async function gamePages() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  return pages.filter((page) => fileName(page.url) === PAGE);
}

/**
 * The file in this folder that an address means, whatever its query; "" for one elsewhere.
 * @param {string} address
 */
function fileName(address) {
  const { origin, pathname } = new URL(address);
  const file = origin + pathname;
  return file.startsWith(folder()) ? file.slice(folder().length) || PAGE : "";
}
