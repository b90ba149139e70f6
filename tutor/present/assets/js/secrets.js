// A browser makes its own secrets, and stores them as {"format": 1, "secrets": {id: secret}}, the oldest first.
CardTutor.secrets = (storageKey) => {
  const MOST_KEPT = 100;

  /** @returns {Record<string, unknown>} */
  const saved = () => ({ ...CardTutor.store.read(storageKey, 1).secrets });

  /** @param {unknown} text */
  const checked = (text) => (typeof text === "string" && /^[\w-]{32,64}$/.test(text) ? text : "");
  const bytes = () => [...crypto.getRandomValues(new Uint8Array(20))];
  const fresh = () =>
    bytes()
      .map((byte) => byte.toString(16).padStart(2, "0"))
      .join("");

  return {
    checked,
    fresh,
    find: (id) => checked(saved()[id]) || checked(history.state?.room === id && history.state.secret),
    keep(id, secret) {
      // The tab's history keeps a copy, which survives a reload where storage is blocked.
      history.replaceState({ room: id, secret }, "");
      if (!id) return;
      const secrets = Object.fromEntries([...Object.entries(saved()).slice(1 - MOST_KEPT), [id, secret]]);
      CardTutor.store.set(storageKey, JSON.stringify({ format: 1, secrets }));
    },
  };
};
