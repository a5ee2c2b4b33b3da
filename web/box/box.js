// The page's end of one box. Go calls it; see app/ui/internal/browser/workshop.go.

import { Clock } from "./clock.js";

/** @typedef {ReturnType<typeof limitsOf>} Limits */

export class Box {
  #talk;
  #control;
  /** @type {string | undefined} why it has ended; after its start, that is an exercises.Cause */
  #ended;
  /** @type {{ resolve(message: any): void, reject(reason: string): void, clock: Clock } | undefined} */
  #waiting;

  /** Called once, however the box ends. */
  onEnd = () => {};

  /**
   * @param {MessagePort} frame
   * @returns {Promise<Box>} rejects with "no-start" or "unsafe"
   */
  static async start(frame) {
    const box = new Box(frame);
    await box.#nextMessage(0).catch((reason) => {
      throw reason === "unsafe" ? reason : "no-start";
    });
    return box;
  }

  /** @param {MessagePort} frame */
  constructor(frame) {
    const talk = new MessageChannel();
    const control = new MessageChannel();
    this.#talk = talk.port1;
    this.#control = control.port1;
    this.#talk.onmessage = ({ data }) => this.#hear(data);
    this.#control.onmessage = ({ data }) => this.#hear({ ended: "broken", detail: data });
    frame.postMessage(null, [talk.port2, control.port2]);
  }

  /**
   * @param {Bytes} request
   * @returns {Promise<Bytes>} the reply; it rejects with an exercises.Cause, and then the box has ended
   */
  async send(request) {
    if (this.#waiting) this.#end("broken"); // its reply could be taken for this one's
    if (this.#ended) throw this.#ended;
    const limits = limitsOf(request);
    const answer = this.#nextMessage(limits.steps);
    this.#talk.postMessage({ request, limits });
    return (await answer).reply;
  }

  close() {
    this.#end("broken");
  }

  /** @param {number} steps that one question may take */
  #nextMessage(steps) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject, clock: new Clock(steps, () => this.#end("clock")) };
    });
  }

  /** @param {{ alive?: boolean, ended?: string, detail?: string }} message */
  #hear(message) {
    if (message.detail) console.warn(message.detail);
    if (message.alive) this.#waiting?.clock.nextQuestion();
    else if (message.ended) this.#end(message.ended);
    else this.#stopWaiting()?.resolve(message);
  }

  /** @param {string} reason */
  #end(reason) {
    if (this.#ended) return;
    this.#ended = reason;
    this.#talk.close();
    this.#control.onmessage = null;
    this.#control.postMessage("end");
    this.#stopWaiting()?.reject(reason);
    this.onEnd();
  }

  #stopWaiting() {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    waiting?.clock.stop();
    return waiting;
  }
}

/**
 * Reads what the Worker must know of a request, so that it need not take Python's word for it.
 * @param {Bytes} request
 */
function limitsOf(request) {
  /** @type {{ questions: { ask: string }[], steps: number, allSteps: number, renewed?: true, record?: true }} */
  const { questions, steps, allSteps, renewed, record } = JSON.parse(new TextDecoder().decode(request));
  return { questions: questions.length, loads: questions[0]?.ask === "load", steps, allSteps, renewed, record };
}
