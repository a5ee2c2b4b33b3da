// How the editor behaves: as a beginner expects of an editor for Python.

import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { markedLines } from "./marks.js";

/** editor.css has the colours, for both themes. */
const colours = tagHighlighter([
  { tag: [tags.keyword, tags.self, tags.meta], class: "py-keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "py-value" },
  { tag: [tags.string, tags.escape], class: "py-text" },
  { tag: tags.comment, class: "py-comment" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "py-name" },
]);

/**
 * Any other key ends this. CodeMirror's own two seconds are too few for some hands.
 * @param {EditorView} view
 */
function letTabLeave(view) {
  view.setTabFocusMode(60_000);
  return true;
}

const keys = [
  { key: "Mod-Enter", run: () => true }, // the page checks the code
  { key: "Mod-s", run: () => true }, // it is saved already
  { key: "Escape", run: letTabLeave },
  { key: "Tab", run: indentMore, shift: indentLess },
  ...defaultKeymap,
  ...historyKeymap,
];

export const setup = [
  python(),
  indentUnit.of("    "),
  EditorState.tabSize.of(4),
  indentOnInput(),
  history(),
  keymap.of(keys),
  autocompletion({ activateOnTyping: false }), // or Enter would take a word that nobody asked for
  lineNumbers(),
  bracketMatching(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  syntaxHighlighting(colours),
  markedLines,
  EditorView.contentAttributes.of({ "aria-label": "Your code", "aria-describedby": "editor-keys", tabindex: "0" }),
  // A dropped file is the page's to open.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
];
