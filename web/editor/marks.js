// The lines that stand out: the one with an error, and the one that the stepper is at.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/** @typedef {{error: number, current: number}} Marks Lines count from 1, and 0 is none. */

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
export const setMarks = StateEffect.define();

class MarkedNumber extends GutterMarker {
  /** @param {string} name */
  constructor(name) {
    super();
    this.elementClass = name;
  }
}

export const markedLines = StateField.define({
  create: () => ({ error: 0, current: 0 }),
  update: (marks, change) => change.effects.find((effect) => effect.is(setMarks))?.value ?? marks,
  provide: (field) => [
    EditorView.decorations.compute([field, "doc"], (state) =>
      Decoration.set(places(state).map(({ name, at }) => Decoration.line({ class: name }).range(at))),
    ),
    gutterLineClass.compute([field, "doc"], (state) =>
      RangeSet.of(places(state).map(({ name, at }) => new MarkedNumber(name).range(at))),
    ),
  ],
});

/**
 * @param {import("@codemirror/state").EditorState} state
 * @returns {{name: string, at: number}[]} the class and the start of the marked line, if there is one
 */
function places(state) {
  const { error, current } = state.field(markedLines);
  const line = error || current;
  return line ? [{ name: error ? "error-line" : "current-line", at: lineAt(state, line).from }] : [];
}

/**
 * Python may blame the line after the last.
 * @param {import("@codemirror/state").EditorState} state
 * @param {number} number
 */
export function lineAt(state, number) {
  return state.doc.line(Math.max(1, Math.min(number, state.doc.lines)));
}
