// The last resort, for a box that has died without a word. Code is stopped by its steps or its fuel long before this,
// so a slow or busy machine changes no verdict.

const QUESTION = { ms: 120_000, msPerStep: 0.03 };
const TICK_MS = 1000;

/** It counts ticks, so the time in which a laptop sleeps or a tab is frozen does not count. */
export class Clock {
  #timer;
  #ms = 0;

  /**
   * @param {number} steps that one question may take
   * @param {() => void} onOver
   */
  constructor(steps, onOver) {
    this.#timer = setInterval(() => {
      this.#ms += TICK_MS;
      if (this.#ms > QUESTION.ms + QUESTION.msPerStep * steps) onOver();
    }, TICK_MS);
  }

  nextQuestion() {
    this.#ms = 0;
  }

  stop() {
    clearInterval(this.#timer);
  }
}
