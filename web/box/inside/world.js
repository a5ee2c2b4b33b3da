// What Python learns of the world besides files. It is all made up, and the same in every box.

/** @import { Memory } from "./memory.js" */

const SETTINGS = ["PYTHONHASHSEED=0", "PYTHONHOME=/", "PYTHONPATH=/library.zip:/harness.zip"];

const DAY_MS = 86_400_000;
const FIRST_MS = Date.UTC(2000, 0, 1);

/**
 * @param {Memory} memory
 * @returns the functions that Python imports, and one that puts its clock and its chance back
 */
export function worldCalls(memory) {
  // The clock moves only when it is read, so that waiting for a time ends.
  let milliseconds = FIRST_MS;
  const now = () => ++milliseconds;
  let dice = 1;

  /** @type {(seconds: bigint, result: number) => void} */
  function splitTime(seconds, result) {
    const date = new Date(Number(seconds) * 1000);
    const year = date.getUTCFullYear();
    const dayOfYear = Math.floor((date.getTime() - Date.UTC(year, 0, 1)) / DAY_MS);
    memory.setInts(result, date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours());
    memory.setInts(result + 12, date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay(), dayOfYear, 0, 0);
  }

  /** @type {(parts: number) => bigint} */
  function joinTime(parts) {
    const part = (/** @type {number} */ index) => memory.int(parts + 4 * index);
    const seconds = BigInt(Date.UTC(1900 + part(5), part(4), part(3), part(2), part(1), part(0)) / 1000);
    splitTime(seconds, parts);
    return seconds;
  }

  return {
    resetWorld() {
      milliseconds = FIRST_MS;
      dice = 1;
    },

    emscripten_date_now: now,
    emscripten_get_now: now,
    _gmtime_js: splitTime,
    _localtime_js: splitTime,
    _mktime_js: joinTime,
    _timegm_js: joinTime,
    _tzset_js() {},

    /** @type {(result: number) => number} */
    _emscripten_get_progname: (result) => memory.setText(result, "python"),

    /** @type {(clock: number, precision: bigint, result: number) => number} */
    clock_time_get(_clock, _precision, result) {
      memory.setLong(result, BigInt(now()) * 1_000_000n);
      return 0;
    },

    /** @type {(result: number, length: number) => number} */
    random_get(result, length) {
      const bytes = memory.bytes(result, length);
      for (let i = 0; i < length; i++) {
        dice = (dice * 48_271) % 2_147_483_647;
        bytes[i] = dice;
      }
      return 0;
    },

    /** @type {(count: number, size: number) => number} */
    environ_sizes_get(count, size) {
      memory.setInts(count, SETTINGS.length);
      memory.setInts(size, SETTINGS.join("").length + SETTINGS.length);
      return 0;
    },

    /** @type {(list: number, texts: number) => number} */
    environ_get(list, texts) {
      let address = texts;
      for (const [i, setting] of SETTINGS.entries()) {
        memory.setInts(list + 4 * i, address);
        address += memory.setText(address, setting);
      }
      return 0;
    },

    /** @type {(size: number) => boolean} */
    emscripten_resize_heap: (size) => memory.growTo(size >>> 0),
  };
}
