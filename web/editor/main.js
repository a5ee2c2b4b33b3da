// The workshop's elements. The build bundles this module with its npm packages, and adds every .css file of this
// folder to the page.

import { BackToTop } from "./backtotop.js";
import { CodeEditor } from "./editor.js";
import { InSight } from "./insight.js";
import { ScrollPane } from "./pane.js";

customElements.define("back-to-top", BackToTop);
customElements.define("code-editor", CodeEditor);
customElements.define("in-sight", InSight);
customElements.define("scroll-pane", ScrollPane);
