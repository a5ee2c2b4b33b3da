// The workshop's script. The loader runs it when the workshop is first opened.

import "../editor/main.js";

document.head.append(Object.assign(document.createElement("style"), { textContent: EDITOR_STYLES }));

window.robotworld.openBox = () => Promise.reject("left-out");
