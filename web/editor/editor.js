// The editor. It keeps nothing of its own: the page says what to show, and hears of each edit.

import { isolateHistory } from "@codemirror/commands";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { lineAt, markedLines, setMarks } from "./marks.js";
import { setup } from "./setup.js";

/**
 * The attribute "state", as app/internal/workshop/display/editor.go writes it.
 * @typedef {object} State
 * @property {string} file tells it from all other files, also from another student's
 * @property {string} code
 * @property {import("./marks.js").Marks} marks
 * @property {{line: number, count: number}} jump the cursor goes to the line each time that count goes up
 */

/** @type {import("@codemirror/state").AnnotationType<boolean>} */
const byPage = Annotation.define();

/** Sends the event "edit" when the user has changed its value. */
export class CodeEditor extends HTMLElement {
  static observedAttributes = ["state"];

  /** @type {EditorView | undefined} */
  #view;
  #file = "";
  #jumps = 0;

  get value() {
    return this.#view?.state.doc.toString() ?? "";
  }

  connectedCallback() {
    this.#view = new EditorView({ parent: this });
    this.#file = "";
    this.#follow();
  }

  disconnectedCallback() {
    this.#view?.destroy();
    this.#view = undefined;
  }

  attributeChangedCallback() {
    queueMicrotask(() => this.#follow()); // the page answers an edit while that is still under way
  }

  /** @param {import("@codemirror/view").ViewUpdate} update */
  #tell(update) {
    if (!update.transactions.some((change) => change.docChanged && !change.annotation(byPage))) return;
    this.dispatchEvent(new Event("edit"));
    queueMicrotask(() => this.#follow()); // the page may have refused it
  }

  #follow() {
    const view = this.#view;
    const written = this.getAttribute("state");
    if (!view || !written) return;
    /** @type {State} */
    const { file, code, marks, jump } = JSON.parse(written);

    if (file !== this.#file) {
      // A new history, or Undo would bring another file's code, or another student's.
      const listener = EditorView.updateListener.of((update) => this.#tell(update));
      view.setState(EditorState.create({ doc: code, extensions: [setup, listener] }));
      this.#jumps = jump.count;
    } else if (code !== this.value) {
      view.dispatch({
        changes: difference(this.value, code),
        annotations: [byPage.of(true), isolateHistory.of("full")],
      });
    }
    showMarks(view, marks);
    if (jump.count > this.#jumps) goTo(view, jump.line);
    this.#file = file;
    this.#jumps = jump.count;
  }
}

/**
 * Leaves alone what two texts begin with, so that a cursor there stays in its place.
 * @param {string} before
 * @param {string} after
 */
function difference(before, after) {
  let from = 0;
  while (from < before.length && before[from] === after[from]) from++;
  return { from, to: before.length, insert: after.slice(from) };
}

/**
 * @param {EditorView} view
 * @param {import("./marks.js").Marks} marks
 */
function showMarks(view, marks) {
  const shown = view.state.field(markedLines);
  if (marks.error === shown.error && marks.current === shown.current) return;
  view.dispatch({ effects: setMarks.of(marks) });
  const line = marks.error || marks.current;
  if (!line) return;
  // Only the editor scrolls. On a phone the page would jump away from the button that was pressed.
  requestAnimationFrame(() => {
    const { top, height } = view.lineBlockAt(lineAt(view.state, line).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    const inSight = top >= scrollTop + height && top + 3 * height <= scrollTop + clientHeight;
    if (!inSight) view.scrollDOM.scrollTop = top - clientHeight / 2;
  });
}

/**
 * @param {EditorView} view
 * @param {number} number
 */
function goTo(view, number) {
  const line = lineAt(view.state, number);
  const anchor = line.to - line.text.trimStart().length;
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  view.focus();
}
