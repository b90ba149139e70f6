// Brings a root up to date in place, so that the focus, half-typed text and running islands survive.
(() => {
  /** The attributes that the host gave an island, which draws its own content and may add more.
   * @type {WeakMap<Element, string[]>} */
  const given = new WeakMap();
  /** @param {Node} node @returns {node is Element} */
  const isIsland = (node) => node instanceof Element && node.localName.startsWith("ct-");

  /** The browser compares much faster than a morph walks, but not inside templates.
   * @param {Node} old @param {Node} fresh */
  const isUnchanged = (old, fresh) =>
    old.isEqualNode(fresh) &&
    !(old instanceof Element && (old.localName === "template" || old.querySelector("template")));

  /** @param {Node} old @param {Element} fresh */
  function beforeNodeMorphed(old, fresh) {
    if (!isIsland(old)) return !isUnchanged(old, fresh);
    const names = fresh.getAttributeNames();
    for (const name of given.get(old) ?? []) if (!names.includes(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes)
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    given.set(old, names);
    return false;
  }

  const FOLDED_AWAY = "details:not([open]) > :not(summary)";
  /** @param {Element} node */
  const canHoldFocus = (node) => !node.matches(":disabled") && !node.closest(FOLDED_AWAY);

  /** Returns what gives the focus back: to the same thing if it is still there, or else to its heir.
   * @param {HTMLElement} root @param {Inputs} inputs */
  function rememberFocus(root, inputs) {
    const focused = document.activeElement;
    if (!focused || !root.contains(focused)) return () => undefined;
    const [id, sameField, fold] = [focused.id, inputs.findAgain(focused), focused.closest("details")];
    const { selectionStart, selectionEnd } = /** @type {HTMLInputElement} */ (focused);
    const earlier = [...root.querySelectorAll("[data-focus]")];
    return () => {
      const [now, field] = [document.activeElement, sameField()];
      if (now && root.contains(now) && canHoldFocus(now) && (!field || field === now)) return;
      const heirs = [
        field,
        id ? root.querySelector(`#${CSS.escape(id)}`) : null,
        fold?.isConnected ? fold.querySelector("[data-refocus]") : null,
        [...root.querySelectorAll("[data-focus]")].find((one) => !earlier.includes(one)),
        root.querySelector("[data-focus]"),
        root.querySelector("main") ?? root.closest("main"),
      ];
      const heir = heirs.find((one) => one && canHoldFocus(one));
      if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
      if (field && "setSelectionRange" in field && typeof selectionStart === "number") {
        field.setSelectionRange(selectionStart, selectionEnd);
      }
    };
  }

  CardTutor.paint = (root, html, inputs, ack, afresh) => {
    const template = Object.assign(document.createElement("template"), { innerHTML: html });
    for (const node of template.content.querySelectorAll("*")) {
      if (isIsland(node)) given.set(node, node.getAttributeNames());
    }
    if (afresh) {
      root.replaceChildren(template.content);
      return inputs.forget();
    }
    const [refocus, showValues] = [rememberFocus(root, inputs), inputs.keepIn(template.content, ack)];
    const callbacks = { beforeNodeMorphed };
    Idiomorph.morph(root, template.content, { morphStyle: "innerHTML", restoreFocus: false, callbacks });
    showValues();
    refocus();
  };
})();
