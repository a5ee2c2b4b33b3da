/** Scrolls its parent to the top when its subject changes, since the page uses one pane for every step. */
export class BackToTop extends HTMLElement {
  static observedAttributes = ["subject"];

  /**
   * @param {string} _name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(_name, before, now) {
    if (before !== now) this.parentElement?.scrollTo(0, 0);
  }
}
