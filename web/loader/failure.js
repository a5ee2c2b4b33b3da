// Says why a file of the site could not be had. The Go program has the words; see app/ui/internal/browser/loader.go.

import { isOutdated, takeNextRelease } from "./offline.js";
import { hasOrigin } from "./page.js";

/** @returns {Promise<"offline" | "outdated" | "damaged" | "unknown">} */
export async function whyMissing() {
  if (isOutdated()) return "outdated";
  if (!navigator.onLine) return "offline";
  if (!hasOrigin) return "unknown";
  let hostsWorker;
  try {
    // Only a host answers for this file, and its text names the release.
    const response = await fetch("sw.js", { cache: "no-cache" });
    if (!response.ok) return "damaged";
    hostsWorker = await response.text();
  } catch {
    return "offline";
  }
  if (hostsWorker.includes(RELEASE.id) || !hostsWorker.includes("robotworldRelease")) return "damaged";
  await takeNextRelease(); // or a reload would give the stored release again
  return "outdated";
}
