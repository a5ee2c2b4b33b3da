// Python has no way into JavaScript. If one were found, it should find nothing there.

const KEPT = new Set([
  ...["Array", "BigInt", "Boolean", "DataView", "Date", "Error", "Map", "Math", "Number", "Object", "Promise"],
  ...["RangeError", "Reflect", "String", "Uint8Array", "WebAssembly", "globalThis"],
]);

/**
 * Deletes the Worker's other globals, and what it inherits. The frame's policy is not enough: in WebKit it leaves
 * `caches` open, where one student's code could leave something for the next.
 * @returns {boolean} false if something would not go
 */
export function stripGlobals() {
  let stripped = true;
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (KEPT.has(name)) continue;
      Reflect.deleteProperty(owner, name);
      const left = Object.getOwnPropertyDescriptor(owner, name);
      if (left && (left.get || left.value instanceof Object)) stripped = false; // a constant, like NaN, may stay
    }
  }
  return stripped;
}
