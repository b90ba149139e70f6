// Which edition of the site is saved. One becomes current only when all its files are here.
self.editions = (folder, files, changed) => {
  const RECORD = "editions";
  const FORMAT = 1;
  // A few at a time, to leave room on a slow connection.
  const AT_ONCE = 3;
  /** @type {Promise<SavedEditions> | undefined} */
  let record;
  /** @type {Promise<void> | undefined} */
  let saving;
  /** @type {CopyStatus} */
  const status = { state: "none", done: 0, size: 0 };
  let language = "";

  function read() {
    record ??= files
      .find(RECORD)
      .then((found) => found?.json())
      .then((kept) => (kept?.format === FORMAT ? kept : {}));
    return record;
  }

  /** @param {SavedEditions} changes */
  async function write(changes) {
    const saved = Object.assign(await read(), changes);
    await files.keep(RECORD, JSON.stringify({ ...saved, format: FORMAT }));
  }

  /** @param {Listing} listing @param {boolean} whole */
  async function fetchFiles(listing, whole) {
    // A visitor may leave before the end, so what they are likeliest to need comes first.
    const order = [`${language}/index.`, "assets/", `${language}/learn`, `${language}/`, listing.runtime, ""];
    /** @param {[string, FileFacts]} file */
    const rank = ([path]) => order.findIndex((start) => path.startsWith(start));
    const waiting = Object.entries(listing.files)
      .filter(([path]) => whole || !path.startsWith(listing.runtime))
      .sort((one, other) => rank(one) - rank(other));
    const size = waiting.reduce((sum, [, facts]) => sum + facts[1], 0);
    Object.assign(status, { state: "saving", done: 0, size });
    /** @type {unknown[]} */
    const failures = [];
    async function fetchSome() {
      for (let file = waiting.shift(); file && !failures.length; file = waiting.shift()) {
        let counted = 0;
        /** @param {number} bytes */
        const progress = (bytes) => {
          status.done += bytes - counted;
          counted = bytes;
          changed();
        };
        await files.get(...file, progress, true).catch((error) => failures.push(error));
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
    if (failures.length) throw failures[0];
  }

  async function update() {
    const response = await fetch(`${folder}offline.json`, { cache: "no-cache" });
    /** @type {Listing} */
    const listing = await response.json();
    const saved = await read();
    const whole = Boolean(saved.wanted);
    const newest = saved.next ?? saved.current;
    if (newest?.edition === listing.edition && newest.whole === whole) return;
    const edition = { ...listing, whole };
    if (!saved.current) await write({ begun: edition });
    await fetchFiles(listing, whole);
    // Without a whole copy, games run on what the host has, which is this edition.
    const waits = saved.current?.whole && saved.current.edition !== edition.edition;
    await write(waits ? { next: edition } : { current: edition, next: undefined, begun: undefined });
    await tidy();
    if (saved.wanted && !whole) await update();
  }

  async function tidy() {
    const { current, next } = await read();
    const facts = [current, next].flatMap((edition) => Object.values(edition?.files ?? {}));
    await files.keepOnly(new Set([RECORD, ...facts.map(([print]) => print)]));
  }

  async function save() {
    try {
      await update();
      status.state = "none";
    } catch (error) {
      status.state = error instanceof RangeError ? "full" : "paused";
    }
    saving = undefined;
    changed();
  }

  return {
    read,
    async save(whole, lang) {
      language = lang;
      if (whole && !(await read()).wanted) await write({ wanted: true }).catch(() => {});
      saving ??= save();
      await saving;
    },
    async status() {
      const { wanted, current } = await read();
      if (current?.whole) return { ...status, state: "saved" };
      if (!wanted) return { ...status, state: "none" };
      return { ...status, state: saving ? "saving" : status.state };
    },
    async takeUpNext() {
      const { next } = await read();
      if (!next || saving) return;
      await write({ current: next, next: undefined }).catch(() => {});
      // No page waits for this, but no download may overlap it.
      saving = tidy().finally(() => {
        saving = undefined;
      });
    },
  };
};
