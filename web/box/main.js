// The workshop's script. The loader runs it when the workshop is first opened.
//
//     page: supply.js, box.js  →  a sandboxed frame: inside/frame.js  →  a Worker for each box: inside/worker.js
//
// The box uses the C interface of one build of Pyodide. After an upgrade run `./build.sh test -run Box`:
// a function that Python newly needs is named in the browser's console.

import "../editor/main.js";
import { openBox, warmUp } from "./supply.js";

document.head.append(Object.assign(document.createElement("style"), { textContent: EDITOR_STYLES }));
window.robotworld.openBox = openBox;
warmUp();
