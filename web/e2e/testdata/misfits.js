// Lists what does not fit in the window: page scroll, controls that are cut off or overlap, and what cannot be read.
(() => {
  const faults = [];
  const name = (e) => e.dataset.action || e.getAttribute("role") || `${e.localName} "${e.textContent.slice(0, 30)}"`;
  const scrolls = (e) => /auto|scroll/.test(getComputedStyle(e).overflowY) && e.scrollHeight > e.clientHeight;
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const width = (box) => box.right - box.left;
  const height = (box) => box.bottom - box.top;

  // The part of an element that is in sight, and whether scrolling a panel would show the rest.
  function sight(element) {
    let box = meet(element.getBoundingClientRect(), { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    let scrollable = false;
    for (let e = element.parentElement; e !== document.body; e = e.parentElement) {
      if (getComputedStyle(e).overflow !== "visible") box = meet(box, e.getBoundingClientRect());
      scrollable ||= scrolls(e) && e.clientHeight >= Math.min(36, element.offsetHeight);
      if (e.localName === "dialog") break;
    }
    return { element, box, scrollable };
  }

  const page = document.scrollingElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) {
    faults.push(`the page scrolls: it takes ${page.scrollWidth}x${page.scrollHeight}`);
  }

  const root = document.querySelector("dialog[open]") ?? document.body;
  const parts = [
    ...root.querySelectorAll("button, a, input, textarea, [role=status], [data-stats], :has(> [role=grid])"),
  ]
    .filter((e) => e.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .map(sight);
  parts.forEach(({ element, box, scrollable }, i) => {
    const whole = element.getBoundingClientRect();
    if (width(box) < whole.width - 1 || (!scrollable && height(box) < whole.height - 1)) {
      faults.push(`${name(element)} is cut off`);
    }
    if (element.matches("button, p") && element.scrollWidth > element.clientWidth + 1) {
      faults.push(`the text of ${name(element)} is wider than it`);
    }
    // A link's box spans its lines, and a sticky footer is meant to lie over what scrolls.
    const mayOverlap = element.matches("a") || getComputedStyle(element.parentElement).position === "sticky";
    for (const other of mayOverlap ? [] : parts.slice(0, i)) {
      const shared = meet(box, other.box);
      if (width(shared) > 1 && height(shared) > 1) faults.push(`${name(element)} overlaps ${name(other.element)}`);
    }
  });

  // Whether an element shows, and is not just there for a screen reader.
  const shows = (e) => {
    if (!e.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    for (; e !== document.body; e = e.parentElement) {
      const style = getComputedStyle(e);
      if (style.clipPath !== "none" || style.maxWidth === "0px") return false;
    }
    return true;
  };

  function linesOf(text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter((line) => line.width > 1);
  }

  // Only a panel that scrolls may cut a line. The log and the message line must not.
  function isCut(line, element) {
    for (let e = element; e !== document.body; e = e.parentElement) {
      const style = getComputedStyle(e);
      if (style.overflow === "visible") continue;
      const shown = meet(line, e.getBoundingClientRect());
      const isWhole = height(shown) > 0.8 * line.height;
      if (width(shown) < line.width - 1.5 && style.textOverflow !== "ellipsis") return true;
      if (scrolls(e)) return e.matches("[role=log], [role=status]") && !isWhole && height(shown) > 0.2 * line.height;
      if (!isWhole) return true;
    }
    return false;
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (!text.data.trim() || element.matches("textarea") || !shows(element)) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < 11.99) faults.push(`${name(element)} has letters of ${size} pixels`);
    const lines = linesOf(text);
    if (lines.some((line) => isCut(line, element))) faults.push(`a line of ${name(element)} is cut`);
    for (const word of lines.length > 1 ? text.data.matchAll(/\b[A-Za-z]{2,12}\b/g) : []) {
      const pieces = linesOf(text, word.index, word.index + word[0].length);
      if (pieces.some((piece) => piece.top > pieces[0].top + 4)) faults.push(`"${word[0]}" is broken over lines`);
    }
  }

  for (const label of root.querySelectorAll("[data-action=brush] > .label")) {
    if (!shows(label)) faults.push(`the brush "${label.textContent}" has no name`);
  }
  const upgrades = root.querySelector(".game-run:not(:has(.choices, .replay)) .held");
  if (upgrades && !shows(upgrades)) faults.push("the upgrades are hidden");
  for (const mark of root.querySelectorAll("td.mark:not(:empty)")) {
    const headings = [...root.querySelectorAll("th.mark")];
    const isUnderHeading = shows(headings[0]) && headings[0].offsetTop === headings.at(-1).offsetTop;
    const own = getComputedStyle(mark, "::after");
    const isNamed = own.content !== "none" && own.display !== "none";
    if (!isUnderHeading && !isNamed) faults.push(`${name(mark)} does not name its task`);
  }
  const frame = root.querySelector(".small:not(.close-up) .frame");
  if (frame && frame.scrollWidth > frame.clientWidth + 1) faults.push("a column of the board is cut");
  const nextStep = root.querySelector(".ending .primary");
  if (nextStep && height(sight(nextStep).box) < nextStep.offsetHeight - 1) faults.push("the next step is out of sight");

  const player = root.querySelector("[data-status] td:is([data-kind~=player], [data-end=fallen])");
  if (player) {
    const { box } = sight(player);
    const whole = player.getBoundingClientRect();
    if (width(box) < whole.width - 1 || height(box) < whole.height - 1) faults.push("the player is out of sight");
    if (Math.abs(whole.width - whole.height) > 1) faults.push(`a square is ${whole.width}x${whole.height}`);
  }
  return faults;
})();
