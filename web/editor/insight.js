/** Scrolls into sight when it appears, and gives the keyboard to a board in it. It never interrupts typing. */
export class InSight extends HTMLElement {
  connectedCallback() {
    requestAnimationFrame(() => {
      if (document.activeElement?.closest("code-editor")) return;
      this.scrollIntoView({ block: "nearest" });
      this.querySelector("table")?.focus({ preventScroll: true });
    });
  }
}
