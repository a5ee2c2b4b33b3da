/** Scrolls to the line that `data-top-line` names, or to its top, each time that `data-visit` changes. */
export class ScrollPane extends HTMLElement {
  static observedAttributes = ["data-visit"];

  attributeChangedCallback() {
    requestAnimationFrame(() => {
      const line = this.querySelectorAll("li")[Number(this.dataset.topLine) - 1];
      this.querySelector("[aria-current]")?.removeAttribute("aria-current");
      line?.setAttribute("aria-current", "location");
      this.scrollTo(0, line ? line.offsetTop - this.clientHeight / 4 : 0);
      // Left in a field, the next keys would be added to what the next student has there.
      const takesKeyboard = this.matches(".listing") && document.activeElement?.matches("body, input, textarea");
      if (takesKeyboard) this.focus({ preventScroll: true });
    });
  }
}
