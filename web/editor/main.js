// The workshop's elements. The build bundles this module with its npm packages, and adds every .css file of this
// folder to the page.

import { CodeEditor } from "./editor.js";
import { InSight } from "./insight.js";

customElements.define("code-editor", CodeEditor);
customElements.define("in-sight", InSight);
