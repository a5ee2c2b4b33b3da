// Names that the page and the worker must agree on. Both lie in the same folder.

/** The address of the site's folder. */
export function folder() {
  return new URL("./", location.href).href;
}

/** What the caches of every release in this folder begin with. No path has a space in it. */
export function cachePrefix() {
  return `robotworld ${new URL(folder()).pathname} `;
}

export function cacheName() {
  return cachePrefix() + RELEASE.id;
}

/**
 * What a program's name begins with in every release; see pack/site/program.go.
 * @param {string} name
 */
export function kindOf(name) {
  return name.split("-")[0] ?? "";
}
