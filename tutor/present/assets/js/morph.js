// Brings the page up to date in place, so that focus, half-typed text and open folds survive.
(() => {
  const isIsland = (node) => node.localName?.startsWith("ct-");
  // What the server last said of each field and fold. The user's own change stands until that differs.
  const lastSaid = new WeakMap();

  function stateOf(node) {
    if (node.localName === "details") return ["open", node.open];
    if (node.type === "radio" || node.type === "checkbox") return ["checked", node.checked];
    if (node.matches?.("input:not([type=file], [type=hidden]), select, textarea")) return ["value", node.value];
    return null;
  }

  function copyAttributes(from, to) {
    const said = from.getAttributeNames();
    for (const name of lastSaid.get(to) ?? []) if (!said.includes(name)) to.removeAttribute(name);
    for (const name of said) {
      if (to.getAttribute(name) !== from.getAttribute(name)) to.setAttribute(name, from.getAttribute(name));
    }
    lastSaid.set(to, said);
  }

  // `afresh`: another page is opening, so nothing of this one is kept.
  CardTutor.morph = (root, html, afresh) => {
    const template = document.createElement("template");
    template.innerHTML = html;
    const remember = (node) => {
      const state = stateOf(node);
      if (state || isIsland(node)) lastSaid.set(node, state ? state[1] : node.getAttributeNames());
    };
    template.content.querySelectorAll("*").forEach(remember);
    if (afresh) return root.replaceChildren(template.content);

    const restore = [];
    const focused = document.activeElement;
    const typing = focused?.closest("[data-on=input]") && stateOf(focused)?.[0] === "value" && focused;
    // Taken beforehand, since checking one radio button unchecks the others.
    const shown = new Map([...root.querySelectorAll("input, select, textarea, details")].map((node) => [node, stateOf(node)]));
    // When the server picks another radio button, that goes for its whole group.
    const picked = (node) => `${node.name}=${node.value}`;
    const before = new Set([...shown.keys()].filter((node) => node.type === "radio" && lastSaid.get(node)).map(picked));
    const newlyPicked = [...template.content.querySelectorAll("[type=radio]:checked")].filter((node) => !before.has(picked(node)));
    const overruled = new Set(newlyPicked.map((node) => node.name));
    Idiomorph.morph(root, template.content, {
      morphStyle: "innerHTML",
      ignoreActiveValue: Boolean(typing),
      callbacks: {
        beforeNodeMorphed(old, fresh) {
          if (isIsland(old)) {
            copyAttributes(fresh, old);
            return false;
          }
          const [mine, said] = [shown.get(old), stateOf(fresh)];
          if (!mine || !said) return true;
          const same = old.name === fresh.name && mine[0] === said[0] && (mine[0] !== "checked" || old.value === fresh.value);
          const stands = same && !overruled.has(old.name) && lastSaid.get(old) === said[1];
          if (old !== typing) restore.push([old, ...(stands ? mine : said)]);
          lastSaid.set(old, said[1]);
          return true;
        },
        // A fold that closed for an instant would drop the focus inside it.
        beforeAttributeUpdated: (name, node) => !(name === "open" && node.localName === "details"),
      },
    });
    for (const [node, property, value] of restore) if (node[property] !== value) node[property] = value;
  };
})();
