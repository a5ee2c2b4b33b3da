// The clock behind the count of steps. It is for loops inside built-ins, which take no steps, so it is generous.

/** A question's time on a quick machine, and a whole request's. */
const QUESTION = { ms: 5000, msPerStep: 0.003 };
const REQUEST = { ms: 60_000, msPerStep: 0.01 };

/** How long Python takes to start on such a machine. A slower one gets more time for everything. */
const QUICK_START_MS = 1000;
const MOST_SLOWNESS = 20;

const TICK_MS = 250;

/**
 * @param {Bytes} request
 * @param {number} startMs how long Python took to start on this machine
 */
export function timeLimits(request, startMs) {
  const slowness = Math.min(Math.max(1, startMs / QUICK_START_MS), MOST_SLOWNESS);
  const { steps, allSteps } = JSON.parse(new TextDecoder().decode(request));
  return {
    questionMs: slowness * (QUESTION.ms + QUESTION.msPerStep * steps),
    requestMs: slowness * (REQUEST.ms + REQUEST.msPerStep * allSteps),
  };
}

/** It counts ticks, so the time in which a laptop sleeps or a tab is frozen does not count. */
export class Clock {
  #timer;
  #questionMs = 0;
  #requestMs = 0;

  /**
   * @param {{ questionMs: number, requestMs: number }} limits
   * @param {() => void} onOver
   */
  constructor(limits, onOver) {
    this.#timer = setInterval(() => {
      this.#questionMs += TICK_MS;
      this.#requestMs += TICK_MS;
      if (this.#questionMs > limits.questionMs || this.#requestMs > limits.requestMs) onOver();
    }, TICK_MS);
  }

  nextQuestion() {
    this.#questionMs = 0;
  }

  stop() {
    clearInterval(this.#timer);
  }
}
