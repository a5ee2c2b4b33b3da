// Makes the one-file copy out of the offline copy, so that it can be downloaded with no network.

import { cacheName } from "../worker/names.js";

const NAME = "robotworld.html";

export function offerOneFile() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest(`a[download="${NAME}"]`);
    if (!(link instanceof HTMLAnchorElement) || !navigator.serviceWorker?.controller) return;
    event.preventDefault();
    void save(link.href);
  });
}

/** @param {string} hosted the host's copy, for when the offline one is not whole */
async function save(hosted) {
  const [page, program, notices] = await Promise.all(
    ["index.html", RELEASE.program, "notices.txt"].map((name) => caches.match(name, { cacheName: cacheName() })),
  );
  const address = page && program && notices ? URL.createObjectURL(await assemble(page, program, notices)) : hosted;
  Object.assign(document.createElement("a"), { href: address, download: NAME }).click();
}

/**
 * @param {Response} page
 * @param {Response} program
 * @param {Response} notices
 */
async function assemble(page, program, notices) {
  const copy = new DOMParser().parseFromString(await page.text(), "text/html");
  for (const link of copy.querySelectorAll("link[rel=manifest], link[rel=apple-touch-icon]")) link.remove();
  /** @param {string} id @param {string} textContent */
  const carry = (id, textContent) =>
    Object.assign(copy.createElement("script"), { type: "text/plain", id, textContent });
  const carried = [carry("notices", await notices.text()), carry("program", await base64(await program.blob()))];
  copy.querySelector("body > script")?.before(...carried);
  return new Blob([`<!doctype html>${copy.documentElement.outerHTML}`], { type: "text/html" });
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.readAsDataURL(blob);
  });
}
