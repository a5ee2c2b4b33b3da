// The page's end of one box. Go calls it; see app/ui/internal/browser/workshop.go.

import { Clock, timeLimits } from "./clock.js";

const START_LIMITS = { questionMs: 120_000, requestMs: 120_000 };

export class Box {
  #talk;
  #control;
  /** @type {string | undefined} why it has ended; after its start, that is an exercises.Cause */
  #ended;
  /** @type {{ resolve(message: any): void, reject(reason: string): void, clock: Clock } | undefined} */
  #waiting;

  /** How long Python took to start, which tells how slow the machine is. */
  startMs = 0;

  /**
   * @param {MessagePort} frame
   * @param {number} [startMs] of the first box, since the others have less to do
   * @returns {Promise<Box>} rejects with "no-start" or "unsafe"
   */
  static async start(frame, startMs) {
    const box = new Box(frame);
    const ready = await box.#nextMessage(START_LIMITS).catch((reason) => {
      throw reason === "unsafe" ? reason : "no-start";
    });
    box.startMs = startMs ?? ready.startMs;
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
    const answer = this.#nextMessage(timeLimits(request, this.startMs));
    this.#talk.postMessage(request);
    return (await answer).reply;
  }

  close() {
    this.#end("broken");
  }

  /** @param {ReturnType<typeof timeLimits>} limits */
  #nextMessage(limits) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject, clock: new Clock(limits, () => this.#end("clock")) };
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
  }

  #stopWaiting() {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    waiting?.clock.stop();
    return waiting;
  }
}
