// What the tour asks of a page. Each check returns its complaints.
(() => {
  const name = (node) =>
    `${node.localName}${node.id ? `#${node.id}` : ""} "${node.textContent.trim().replace(/\s+/g, " ").slice(0, 30)}"`;
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".sr-only");
  const stops = (selector) =>
    [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());

  function* texts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) if (isShown(walker.currentNode.parentElement)) yield walker.currentNode;
  }

  function boxOf(text, start, end) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return range.getBoundingClientRect();
  }

  /** The key that brings the focus nearer to `selector`, or nothing once it is there. */
  function keyTowards(selector) {
    const [now, all] = [document.activeElement, stops(selector)];
    if (all.includes(now)) return "";
    const [target] = all;
    if (now.type === "radio" && now.name === target.name) return "ArrowDown";
    return now.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
  }

  function focus() {
    const node = document.activeElement;
    if (node === document.body) return ["the focus is lost"];
    // A heading or a prompt holds the focus only so that Tab goes on from there.
    const holder = node.tabIndex < 0;
    const face = node.closest("label") ?? node;
    const ringed = [node, face, ...face.children].some(
      (one) => getComputedStyle(one).outlineStyle !== "none",
    );
    if (!holder && !ringed) return [`no focus ring on ${name(node)}`];
    const { left, top, right, bottom } = face.getClientRects()[0] ?? {};
    const [above, below] = [Math.max(top, 0), Math.min(bottom, innerHeight)];
    if (!(below > above && right > 0 && left < innerWidth))
      return [`the focus is out of sight on ${name(node)}`];
    const seen = [0.1, 0.5, 0.9].some((across) =>
      [0.2, 0.8].some((down) => {
        const onTop = document.elementFromPoint(
          left + across * (right - left),
          above + down * (below - above),
        );
        return face.contains(onTop) || onTop?.contains(face);
      }),
    );
    return seen ? [] : [`the focus is covered on ${name(node)}`];
  }

  function layout() {
    const found = [];
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) found.push("the page scrolls sideways");
    for (const text of texts()) {
      for (const { index } of text.data.matchAll(/[−+][0-9۰-۹]/g)) {
        const [sign, digit] = [boxOf(text, index, index + 1), boxOf(text, index + 1, index + 2)];
        if (sign.left > digit.left) found.push(`a sign on the wrong side in ${name(text.parentElement)}`);
      }
    }
    return found;
  }

  /** Latin letters and digits on a Persian page, for a reader to judge. Cards keep theirs. */
  const latin = () =>
    [...texts()]
      .filter(
        (text) =>
          !text.parentElement.closest("[lang=en], code, kbd, textarea, .card, .suit-red, .suit-black"),
      )
      .flatMap((text) => text.data.match(/[A-Za-z0-9][\w.:/-]*/g) ?? []);

  window.tour = { keyTowards, focus, layout, latin, offers: (all) => all.find((one) => stops(one).length) };
})();
