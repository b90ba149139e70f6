// A learner's progress in the browser's storage, one key a lesson, and <ct-progress>, which shows it in a list.
(() => {
  if (customElements.get("ct-progress")) return;
  const VERSION = 1;
  const PREFIX = "progress.";
  const DAYS_BEFORE_1970 = 719163;
  const DAY_MS = 86_400_000;
  const SHARED_COPY_WAIT_MS = 1000;
  const onDisk = location.protocol === "file:";
  const parse = CardTutor.store.fieldsOf;

  /** @type {Window | null} */
  let sharedCopy = null;

  /**
   * Firefox gives each file on a disk a storage of its own. One file, in a hidden frame, therefore keeps a copy
   * for all the pages, and whichever side has the later entry hands it to the other.
   * @returns {Promise<void>}
   */
  async function openSharedCopy() {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.src = await CardTutor.asset("progress.html");
    return new Promise((resolve) => {
      addEventListener("message", ({ source, data }) => {
        if (!source || source !== frame.contentWindow) return;
        sharedCopy = frame.contentWindow;
        for (const key of new Set([...Object.keys(data), ...CardTutor.store.keys()])) {
          if (!key.startsWith(PREFIX)) continue;
          const ours = CardTutor.store.get(key);
          const [ourTime, theirTime] = [ours, data[key]].map((text) => (text ? (parse(text).time ?? 0) : -1));
          if (ourTime > theirTime) sharedCopy?.postMessage({ [key]: ours }, "*");
          else if (ourTime < theirTime) CardTutor.store.set(key, data[key]);
        }
        dispatchEvent(new Event("ct-progress"));
        resolve();
      });
      addEventListener("pageshow", (event) => event.persisted && sharedCopy?.postMessage(null, "*"));
      setTimeout(resolve, SHARED_COPY_WAIT_MS);
      document.body.append(frame);
    });
  }

  CardTutor.progress = {
    ready: onDisk ? openSharedCopy() : Promise.resolve(),

    read(lesson) {
      const saved = CardTutor.store.read(PREFIX + lesson);
      const counts = [saved.step, saved.steps, saved.right, saved.asked];
      if (saved.version !== VERSION || !counts.every((count) => Number.isInteger(count) && count >= 0))
        return null;
      const shown = Object.values(saved.answers ?? {}).filter((answer) => answer?.shown).length;
      return { shown, ...saved, finished: saved.finished === true };
    },

    write(lesson, progress) {
      // On a disk a reset leaves its time behind, or another page's older copy would undo it.
      const text =
        progress || onDisk ? JSON.stringify({ ...progress, version: VERSION, time: Date.now() }) : null;
      CardTutor.store.set(PREFIX + lesson, text);
      sharedCopy?.postMessage({ [PREFIX + lesson]: text }, "*");
    },

    fill: (message, digits, numbers = {}) =>
      message.replace(/\{(\w+)\}/g, (_, name) =>
        `${numbers[name]}`.replace(/\d/g, (digit) => digits[+digit]),
      ),
  };

  const PAGE_EVENTS = ["storage", "pageshow", "ct-progress"];

  class Progress extends HTMLElement {
    /** @type {Map<string, LessonProgress | null>} What was reset on this page, by lesson, for Undo. */
    #erased = new Map();

    constructor() {
      super();
      this.addEventListener("click", (event) => {
        const button = /** @type {Element} */ (event.target).closest(
          "[data-reset-lesson], [data-undo-reset]",
        );
        const item = button?.closest("li");
        if (button && item) this.resetOrUndo(item, button.hasAttribute("data-reset-lesson"));
      });
    }

    connectedCallback() {
      this.linkDailyPuzzle();
      this.handleEvent();
      for (const name of PAGE_EVENTS) addEventListener(name, this);
      // The browser finds a section by itself only when it loads a whole document.
      const section = [...this.querySelectorAll("section[id]")].find(({ id }) => `#${id}` === location.hash);
      if (section) requestAnimationFrame(() => section.scrollIntoView());
    }

    disconnectedCallback() {
      for (const name of PAGE_EVENTS) removeEventListener(name, this);
    }

    handleEvent() {
      const items = [.../** @type {NodeListOf<HTMLElement>} */ (this.querySelectorAll("[data-lesson]"))];
      for (const item of items) this.drawItem(item);
      const next = items.find(({ dataset }) => dataset.state === "new" || dataset.state === "started");
      for (const item of items) item.classList.toggle("suggested", item === next);
    }

    /** @param {HTMLElement} item */
    drawItem(item) {
      const { lesson = "", kind } = item.dataset;
      const saved = CardTutor.progress.read(lesson);
      const undoable = !saved && this.#erased.has(lesson);
      const done = kind === "puzzle" && saved?.shown ? "seen" : "finished";
      const state = saved?.finished ? done : saved ? "started" : "new";
      item.dataset.state = state;
      item.style.setProperty(
        "--share",
        saved ? `${Math.min(saved.step, saved.steps) / (saved.steps + 1)}` : "0",
      );
      const status = item.querySelector(".course-status");
      if (status)
        status.textContent = saved
          ? this.statusOf(saved, state, kind)
          : undoable
            ? this.message("was-reset")
            : "";
      item.querySelector("[data-reset-lesson]")?.toggleAttribute("hidden", !saved);
      item.querySelector("[data-undo-reset]")?.toggleAttribute("hidden", !undoable);
      item.classList.toggle("undoable", undoable);
      if (kind === "drill") this.linkRound(item, state === "started" ? saved?.seed : undefined);
    }

    /**
     * @param {LessonProgress} saved
     * @param {string} state
     * @param {string | undefined} kind
     */
    statusOf({ step, steps, right, asked, seed }, state, kind) {
      if (state === "seen") return this.message("seen");
      if (state === "finished") return this.message(asked ? "score" : "finished", { right, asked });
      // Without its seed the list cannot lead back to a round, so it promises no place in it.
      if (kind === "drill" && seed === undefined) return this.message("started");
      return this.message(step < steps ? "step" : "unanswered", { step, steps });
    }

    /**
     * @param {string} name
     * @param {Record<string, number>} [numbers]
     */
    message(name, numbers) {
      return CardTutor.progress.fill(parse(this.dataset.words)[name], this.dataset.digits ?? "", numbers);
    }

    /**
     * A drill that was left halfway reopens at its round. On the static site each round is a file of its own.
     * @param {HTMLElement} item
     * @param {number | undefined} seed
     */
    linkRound(item, seed) {
      const rounds = parse(item.dataset.rounds);
      const address = new URL(rounds[seed ?? "new"] ?? rounds.later, location.href);
      if (seed !== undefined) address.searchParams.set("seed", String(seed));
      item.querySelector("a")?.setAttribute("href", address.href);
    }

    /** The reader's own date picks the puzzle, so that a static site has one for each day too. */
    linkDailyPuzzle() {
      const link = this.querySelector("[data-rotation]");
      if (!link) return;
      const [puzzles, now] = [parse(link.getAttribute("data-rotation")), new Date()];
      const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS + DAYS_BEFORE_1970;
      const today = this.querySelector(`[data-lesson="${puzzles[day % puzzles.length]}"] a`);
      link.setAttribute("href", today?.getAttribute("href") ?? "");
    }

    /**
     * @param {HTMLElement} item
     * @param {boolean} resetting
     */
    resetOrUndo(item, resetting) {
      const { lesson = "" } = item.dataset;
      if (resetting) this.#erased.set(lesson, CardTutor.progress.read(lesson));
      CardTutor.progress.write(lesson, resetting ? null : (this.#erased.get(lesson) ?? null));
      this.handleEvent();
      /** @type {HTMLElement | null} */ (item.querySelector("button:not([hidden])"))?.focus();
      CardTutor.announce(item.querySelector(".course-status")?.textContent ?? "");
    }
  }
  customElements.define("ct-progress", Progress);
})();
