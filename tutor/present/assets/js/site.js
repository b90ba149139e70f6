// What every page shares, live or static: assets, storage, announcements, the address and small buttons.
(() => {
  const assets = new URL("../", document.currentScript.src);
  const loaded = new Map();
  const unsaved = new Map();
  const words = () => document.getElementById("main")?.dataset ?? {};

  const asset = (path) => new URL(path, assets).href;

  function load(path) {
    const address = asset(path);
    if (!loaded.has(path)) {
      const present = [...document.querySelectorAll("link[href], script[src]")].some(
        (tag) => (tag.href || tag.src) === address,
      );
      loaded.set(path, present ? Promise.resolve() : fetchTag(path, address));
    }
    return loaded.get(path);
  }

  // The static site joins scripts into one file, and names them here.
  const bundled = (paths) => paths.forEach((path) => loaded.set(path, Promise.resolve()));

  function fetchTag(path, address) {
    return new Promise((resolve, reject) => {
      const tag = path.endsWith(".css")
        ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: address })
        : Object.assign(document.createElement("script"), { src: address, async: false });
      tag.onload = resolve;
      tag.onerror = () => {
        loaded.delete(path);
        tag.remove();
        reject(new Error(path));
      };
      document.head.append(tag);
    });
  }

  // Where storage is blocked or full, work lives on for as long as the tab does.
  const store = {
    get(key) {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return localStorage.getItem(key);
      } catch {
        return null;
      }
    },
    set(key, text) {
      try {
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
        unsaved.delete(key);
      } catch {
        if (!unsaved.size) toast(words().noStorage, 6000);
        unsaved.set(key, text);
      }
    },
  };

  const speaker = Object.assign(document.createElement("div"), { className: "sr-only", id: "announcer" });
  speaker.setAttribute("role", "log");
  speaker.setAttribute("aria-live", "polite");
  document.body.append(speaker);

  function announce(text) {
    if (!text) return;
    speaker.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (speaker.children.length > 5) speaker.firstChild.remove();
  }

  function toast(text, milliseconds) {
    const note = Object.assign(document.createElement("div"), { className: "toast no-print", textContent: text ?? "" });
    if (!text) return note;
    document.body.append(note);
    announce(text);
    if (milliseconds) setTimeout(() => note.remove(), milliseconds);
    return note;
  }

  // Changes the named parameters (null removes one) without adding to the history.
  function setAddress(changes) {
    const address = new URL(location.href);
    for (const [name, value] of Object.entries(changes)) {
      if (value === null || value === undefined) address.searchParams.delete(name);
      else address.searchParams.set(name, value);
    }
    replaceAddress(address);
  }

  function replaceAddress(address) {
    try {
      if (address.href !== location.href) history.replaceState(history.state, "", address);
    } catch {
      // Safari refuses more than a hundred changes in a short while; the next one catches up.
    }
    for (const link of document.querySelectorAll("a[data-language]")) {
      const other = new URL(link.href);
      const named = other.searchParams.has("lang");
      other.search = address.search;
      other.hash = address.hash;
      if (named) other.searchParams.set("lang", link.dataset.language);
      else other.searchParams.delete("lang");
      link.href = other;
    }
  }

  async function copyLink(address) {
    const link = new URL(address, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      toast(words().copied, 2000);
    } catch {
      // There is no clipboard over plain HTTP, as on a classroom's network.
      prompt(words().copyByHand, link);
    }
  }

  function closeMenu(unless) {
    const menu = document.querySelector(".masthead .menu[open]");
    if (menu && !menu.querySelector("summary").contains(unless)) menu.open = false;
  }

  document.addEventListener("click", (event) => {
    closeMenu(event.target);
    const copier = event.target.closest("[data-copy-link]");
    if (copier) copyLink(copier.dataset.copyLink);
    if (event.target.closest("[data-print]")) print();
    if (event.target.closest(".skip")) {
      event.preventDefault();
      document.getElementById("main").focus();
    }
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && closeMenu(null));

  window.CardTutor = { asset, load, bundled, store, announce, toast, setAddress, replaceAddress };
  setAddress({});
})();
