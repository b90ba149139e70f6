// The address bar and the history, for the client that owns them. Links between our pages load no document.
CardTutor.addressBar = (root, options, leave) => {
  const home = new URL("./", location.href);
  const pages = Object.keys(options.pages ?? {});
  // Switched in the browser, so the address knows better than the screen.
  const BROWSERS_OWN = ["present", "both"];
  /** The address of the screen on show, while the address bar has gone ahead. @type {URL | null} */
  let behind = null;
  let last = new URL(location.href);
  const here = () => behind ?? new URL(location.href);

  /** @param {URL} address */
  function pageAt(address) {
    if (!address.href.startsWith(home.href)) return undefined;
    if (options.locate) return options.locate(address)?.page;
    const name = address.pathname.slice(home.pathname.length) || "home";
    return pages.includes(name) ? name : undefined;
  }

  function follow() {
    behind ??= last;
    leave(() => {
      const before = place.page;
      behind = null;
      last = here();
      place.page = pageAt(last) ?? "home";
      const detail = { page: place.page };
      if (before !== place.page)
        root.dispatchEvent(new CustomEvent("ct-navigated", { bubbles: true, detail }));
    });
  }

  /** @param {URL} address @param {Event} event @param {boolean} samePlace */
  function go(address, event, samePlace) {
    if (!pageAt(address)) return;
    event.preventDefault();
    last = here();
    history.replaceState({ ...history.state, top: scrollY }, "");
    history[samePlace ? "replaceState" : "pushState"]({ top: samePlace ? scrollY : 0 }, "", address);
    follow();
  }

  // On the window, so that every other listener has had its say.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || !root.contains(link)) return;
    if (link.target || link.hasAttribute("download") || link.getAttribute("href")?.startsWith("#")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    go(new URL(link.href), event, link.hasAttribute("data-language"));
    if (event.defaultPrevented) link.setAttribute("data-pending", "");
  });

  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (event.defaultPrevented || form.method !== "get" || !root.contains(form)) return;
    const address = new URL(form.getAttribute("action") ?? "", location.href);
    const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    if (button?.name) query.set(button.name, button.value);
    address.search = query.toString();
    go(address, event, false);
  });

  addEventListener("popstate", () => {
    const toAnchor =
      pageAt(new URL(location.href)) === place.page && document.getElementById(location.hash.slice(1));
    if (toAnchor) return;
    if (pageAt(new URL(location.href))) follow();
    else location.reload();
  });

  /** @type {Place} */
  const place = {
    page: options.page,
    params: () => ({ ...options.locate?.(here())?.params, ...Object.fromEntries(here().searchParams) }),
    fragment: () => here().hash.slice(1),
    write(view) {
      const html = document.documentElement;
      // Setting even the same language again restyles the whole page.
      if (view.lang && view.lang !== html.lang) Object.assign(html, { lang: view.lang, dir: view.dir });
      if (view.title) document.title = view.title;
      const address = here();
      if (view.address) {
        const kept = [...address.searchParams].filter(([name]) => BROWSERS_OWN.includes(name));
        const told = Object.entries(view.address).filter(([name]) => !BROWSERS_OWN.includes(name));
        const query = { ...Object.fromEntries(told), lang: view.lang ?? "", ...Object.fromEntries(kept) };
        address.search = new URLSearchParams(query).toString();
        if (address.hash.includes("=")) address.hash = "";
      }
      last = address;
      if (!behind) CardTutor.replaceAddress(address);
    },
    arrive() {
      scrollTo(0, history.state?.top ?? 0);
      const first = root.querySelector("[autofocus]") ?? root.querySelector("main");
      if (first instanceof HTMLElement) first.focus({ preventScroll: true });
      document.getElementById(location.hash.slice(1))?.scrollIntoView();
    },
  };
  return place;
};
