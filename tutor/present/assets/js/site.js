// What every page shares, live or static: assets, announcements, notices, the address and small buttons.
(() => {
  if (window.CardTutor) return;
  const source = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? "";
  const LONGEST_PAUSE = 8000;
  /** @type {Map<string, Promise<unknown>>} */
  const loaded = new Map();

  /** @param {string} name */
  const word = (name) => document.getElementById("main")?.dataset[name] ?? "";

  /** @param {string} path */
  function load(path) {
    if (!loaded.has(path)) loaded.set(path, fetchUntilHere(path));
    return /** @type {Promise<unknown>} */ (loaded.get(path));
  }

  /** @param {string} path */
  async function fetchUntilHere(path) {
    const address = await CardTutor.asset(path);
    const tags = [...document.querySelectorAll("link[rel=stylesheet]"), ...document.scripts];
    if (tags.some((tag) => ("src" in tag ? tag.src : Reflect.get(tag, "href")) === address)) return;
    for (let pause = 250; !(await addTag(path, address)); pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      if (location.protocol === "file:") throw new Error(path);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  /** @param {string} path @param {string} address @returns {Promise<boolean>} */
  function addTag(path, address) {
    const tag = path.endsWith(".css")
      ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: address })
      : Object.assign(document.createElement("script"), { src: address, async: false });
    tag.dataset.retried = "";
    document.head.append(tag);
    return new Promise((resolve) => {
      tag.onload = () => resolve(true);
      tag.onerror = () => {
        tag.remove();
        resolve(false);
      };
    });
  }

  const log = Object.assign(document.createElement("div"), { className: "sr-only", id: "announcer" });
  log.setAttribute("role", "log");
  log.setAttribute("aria-live", "polite");
  document.body.append(log);

  /** @param {string | undefined} text */
  function announce(text) {
    if (!text) return;
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.children.length > 5) log.firstChild?.remove();
  }

  /** @param {string | undefined} text @param {number} [milliseconds] */
  function toast(text, milliseconds) {
    const note = Object.assign(document.createElement("div"), { className: "toast no-print" });
    if (!text) return note;
    note.textContent = text;
    document.body.append(note);
    announce(text);
    if (milliseconds) setTimeout(() => note.remove(), milliseconds);
    return note;
  }

  const bar = Object.assign(document.createElement("div"), { className: "notices no-print" });
  // Pages that fill the window leave room for it.
  const sizing = new ResizeObserver(() =>
    document.documentElement.style.setProperty("--notices", `${bar.offsetHeight}px`),
  );

  /** @param {string} kind @param {string | null} text @param {Element} [root] */
  function notice(kind, text, root) {
    const shown = bar.querySelector(`[data-notice="${kind}"]`);
    if ((shown?.textContent ?? "") === (text ?? "")) return;
    shown?.remove();
    if (!text) return;
    const line = Object.assign(document.createElement("p"), { textContent: text });
    line.dataset.notice = kind;
    bar.append(line);
    if (root && !root.closest("#site")) root.before(bar);
    else if (bar !== document.body.firstChild) document.body.prepend(bar);
    sizing.observe(bar);
    announce(text);
  }

  /** Changes the named parameters (null removes one) without adding to the history.
   * @param {Record<string, string | number | null | undefined>} changes */
  function setAddress(changes) {
    // The address belongs to the next page already.
    if (document.querySelector("#site[data-leaving]")) return;
    const address = new URL(location.href);
    for (const [name, value] of Object.entries(changes)) {
      if (value === null || value === undefined) address.searchParams.delete(name);
      else address.searchParams.set(name, String(value));
    }
    CardTutor.replaceAddress(address);
  }

  /** @param {URL} address */
  function replaceAddress(address) {
    try {
      if (address.href !== location.href) history.replaceState(history.state, "", address);
    } catch {
      // Safari refuses more than a hundred changes in a short while; the next one catches up.
    }
    for (const link of document.querySelectorAll("a")) {
      if (!link.dataset.language) continue;
      const other = new URL(link.href);
      const named = other.searchParams.has("lang");
      other.search = address.search;
      other.hash = address.hash;
      if (named) other.searchParams.set("lang", link.dataset.language);
      else other.searchParams.delete("lang");
      link.href = other.href;
    }
  }

  /** Copies a button's link or text. With `data-share`, a phone opens its own sheet instead.
   * @param {HTMLElement} button */
  async function handOn({ dataset: { copyLink, share, copied } }) {
    const text = share || new URL(copyLink ?? "", location.href).href;
    try {
      const hasSheet = share !== undefined && "share" in navigator && matchMedia("(pointer: coarse)").matches;
      if (hasSheet) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      toast(copied ?? word("copied"), 2000);
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      // There is no clipboard over plain HTTP, as on a classroom's network.
      if (!cancelled) prompt(word("copyByHand"), text.replace("\n", " "));
    }
  }

  /** A popup is a fold that lies over the page. @param {(popup: Element) => unknown} [stays] */
  function closePopups(stays) {
    for (const popup of document.querySelectorAll("details[data-popup][open]")) {
      if (stays?.(popup)) continue;
      if (popup.contains(document.activeElement)) popup.querySelector("summary")?.focus();
      popup.removeAttribute("open");
    }
  }

  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    closePopups((popup) => popup.querySelector("summary")?.contains(target));
    const sender = target.closest("[data-copy-link], [data-share]");
    if (sender instanceof HTMLElement) handOn(sender);
    if (target.closest("[data-print]")) print();
    if (target.closest(".skip")) {
      event.preventDefault();
      document.getElementById("main")?.focus();
    }
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && closePopups());
  // Left open, it would cover what has the focus. Safari gives a pressed button's focus to an ancestor.
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Node) closePopups((popup) => popup.contains(target) || target.contains(popup));
  });

  /** @type {Partial<CardTutorApi>} */
  const shared = {
    asset: (path) => new URL(`../${path}`, /^(http|file)/.test(source) ? source : document.baseURI).href,
    bundled(paths) {
      for (const path of paths) loaded.set(path, Promise.resolve());
    },
    clearLog: () => log.replaceChildren(),
    latinDigits: (text) => text.replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16)),
    load,
    word,
    announce,
    toast,
    notice,
    setAddress,
    replaceAddress,
  };
  window.CardTutor = /** @type {CardTutorApi} */ (shared);
  setAddress({});
})();
