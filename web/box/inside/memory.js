// Python's memory, as the functions that it calls see it.

const MOST_BYTES = 256 << 20;
const PAGE_BYTES = 1 << 16;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Memory {
  /** The instance makes it, so until then this is an empty one. */
  wasm = new WebAssembly.Memory({ initial: 0 });

  /** Growing spoils a view, so each use takes a new one. */
  get numbers() {
    return new DataView(this.wasm.buffer);
  }

  /**
   * @param {number} address
   * @param {number} [length] all the rest, if it is left out
   */
  bytes(address, length) {
    return new Uint8Array(this.wasm.buffer, address, length);
  }

  /** @param {number} address of a C string */
  text(address) {
    return decoder.decode(this.bytes(address, this.bytes(address).indexOf(0)));
  }

  /**
   * @param {number} address
   * @param {string} text
   * @returns {number} how many bytes it takes as a C string
   */
  setText(address, text) {
    const bytes = encoder.encode(`${text}\0`);
    this.bytes(address).set(bytes);
    return bytes.length;
  }

  /** @param {number} address */
  int(address) {
    return this.numbers.getInt32(address, true);
  }

  /**
   * @param {number} address
   * @param {number[]} values
   */
  setInts(address, ...values) {
    for (const [i, value] of values.entries()) this.numbers.setInt32(address + 4 * i, value, true);
  }

  /**
   * @param {number} address
   * @param {number | bigint} value
   */
  setLong(address, value) {
    this.numbers.setBigInt64(address, BigInt(value), true);
  }

  /**
   * @param {number} size in bytes
   * @returns {boolean} false if that is over the cap, which Python reports as a MemoryError
   */
  growTo(size) {
    if (size > MOST_BYTES) return false;
    const present = this.wasm.buffer.byteLength;
    if (size <= present) return true;
    const roomy = Math.min(MOST_BYTES, Math.max(size, present * 1.25)); // since each growth is slow
    this.wasm.grow(Math.ceil((roomy - present) / PAGE_BYTES));
    return true;
  }
}
