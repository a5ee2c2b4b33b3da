/** Scrolls to the line that `data-top-line` names, or to its top, each time that `data-visit` changes. */
export class ScrollPane extends HTMLElement {
  static observedAttributes = ["data-visit"];

  attributeChangedCallback() {
    requestAnimationFrame(() => {
      const line = this.querySelectorAll("li")[Number(this.dataset.topLine) - 1];
      this.querySelector("[aria-current]")?.removeAttribute("aria-current");
      line?.setAttribute("aria-current", "location");
      this.scrollTop = line ? line.offsetTop - this.clientHeight / 4 : 0;
      const focusIsLost = document.activeElement === document.body;
      if (focusIsLost && this.matches(".listing")) this.focus({ preventScroll: true });
    });
  }
}
