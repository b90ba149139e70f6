// The browser's storage, which changes whole or not at all. Where it is blocked or full, work lives on in the tab.
(() => {
  if (CardTutor.store) return;
  const ASKED = "card-tutor.asked-to-last";
  /** @type {Map<string, string | null>} */
  const held = new Map();
  /** Keys that start alike belong together, so none of them is written while another is held.
   * @param {string} key */
  const family = (key) => key.split(".").slice(0, 2).join(".");

  /** @param {string} key */
  function saved(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string | null} text */
  function put(key, text) {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  }

  /** @param {Map<string, string | null>} changes */
  function putAll(changes) {
    const steps = [...changes].map(([key, text]) => ({ key, text, before: saved(key) }));
    /** @param {(typeof steps)[0]} step */
    const growth = ({ text, before }) => (text?.length ?? 0) - (before?.length ?? 0);
    // What shrinks goes first and makes room. Undone in reverse, every step fits as it did before.
    steps.sort((one, other) => growth(one) - growth(other));
    const done = [];
    try {
      for (const step of steps) {
        put(step.key, step.text);
        done.unshift(step);
      }
      return true;
    } catch {
      for (const { key, before } of done) put(key, before);
      return false;
    }
  }

  // Browsers may erase a site's storage unless it asks. Firefox puts the question to the user, so once a tab.
  function askToLast() {
    try {
      if (sessionStorage.getItem(ASKED)) return;
      sessionStorage.setItem(ASKED, "1");
      navigator.storage?.persist?.().catch(() => {});
    } catch {
      // Storage is blocked.
    }
  }

  /** @type {CardTutorApi["store"]["write"]} */
  function write(changes, { hold = true } = {}) {
    const families = new Set(Object.keys(changes).map(family));
    const all = new Map([
      ...[...held].filter(([key]) => families.has(family(key))),
      ...Object.entries(changes),
    ]);
    const written = putAll(all);
    for (const [key, text] of all) {
      if (written) held.delete(key);
      else if (hold) held.set(key, text);
    }
    if (written && [...all.values()].some(Boolean)) askToLast();
    CardTutor.notice("storage", held.size ? CardTutor.word("noStorage") : null);
    return written;
  }

  /** @param {string} key */
  const get = (key) => (held.has(key) ? (held.get(key) ?? null) : saved(key));

  function keys() {
    const all = new Set(held.keys());
    try {
      for (const key of Object.keys(localStorage)) all.add(key);
    } catch {
      // Storage is blocked.
    }
    return [...all].filter((key) => get(key) !== null).sort();
  }

  /** @type {CardTutorApi["store"]["fieldsOf"]} */
  function fieldsOf(text, format) {
    try {
      const fields = Object(JSON.parse(text ?? ""));
      return format === undefined || fields.format === format ? fields : {};
    } catch {
      return {};
    }
  }

  /** @type {CardTutorApi["store"]["inTab"]} */
  const inTab = {
    read(key, format) {
      try {
        return fieldsOf(sessionStorage.getItem(key), format);
      } catch {
        return {};
      }
    },
    keep(key, fields) {
      try {
        if (fields) sessionStorage.setItem(key, JSON.stringify(fields));
        else sessionStorage.removeItem(key);
      } catch {
        // Storage is blocked or full, so it lasts until a reload.
      }
    },
  };

  CardTutor.store = {
    get,
    keys,
    write,
    fieldsOf,
    inTab,
    read: (key, format) => fieldsOf(get(key), format),
    set: (key, text) => write({ [key]: text }),
  };
})();
