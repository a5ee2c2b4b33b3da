// The limit behind the count of steps. Python's WebAssembly pays for each round of its own loops, and traps when its
// fuel is gone; see pack/site/fuel.go. So a loop inside a built-in ends too, and at the same point on every machine.
// Python cannot reach the fuel, so it also bounds code that has tampered with the count of steps.

/** @import { Limits } from "../box.js" */

/** An ordinary step takes 200 to 500 units. A unit takes from 1 to 10 ns. */
const QUESTION = { base: 300e6, perStep: 1000 };
const CHECK = { base: 5e9, perStep: 1500 };

/** Noting each line for the stepper is work that takes no steps. */
const FOR_RECORDING = 4e9;

export class Fuel {
  #gauge;
  /** What the check has left, besides what the gauge shows. */
  #tank = 0;
  #forQuestion = 0;
  #questionsLeft = 0;

  /** @param {WebAssembly.Global} gauge */
  constructor(gauge) {
    this.#gauge = gauge;
  }

  /** @param {Limits} limits */
  beginRequest({ questions, steps, allSteps, loads, renewed, record }) {
    if (loads || renewed) {
      this.#tank = CHECK.base + CHECK.perStep * allSteps;
      this.#gauge.value = 0n;
    }
    const extra = record ? FOR_RECORDING : 0;
    this.#tank += extra;
    this.#forQuestion = QUESTION.base + QUESTION.perStep * steps + extra;
    this.#questionsLeft = questions;
    this.#fillGauge();
  }

  /** The harness asks for this once for each question. If anybody else does too, there is one call too many. */
  beginQuestion() {
    this.#questionsLeft--;
    if (this.isTamperedWith) this.#gauge.value = -1n;
    else this.#fillGauge();
  }

  get isTamperedWith() {
    return this.#questionsLeft < 0;
  }

  get isGone() {
    return this.#gauge.value < 0n;
  }

  #fillGauge() {
    const all = this.#tank + Number(this.#gauge.value);
    const shown = Math.min(all, this.#forQuestion);
    this.#gauge.value = BigInt(shown);
    this.#tank = all - shown;
  }
}
