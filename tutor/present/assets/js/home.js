// <ct-home>: takes the first move into its lesson, and shows a returning visitor what there is to continue.
(() => {
  if (customElements.get("ct-home")) return;
  const DAY_MS = 86_400_000;
  // Friends do not come back to a table after this long, and the server soon drops it.
  const TABLE_DAYS = 7;
  // The card is seen to land before the page changes.
  const GLIDE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 450;
  const stored = CardTutor.store.read;

  /** @param {HomeLesson[][]} courses @returns {HomeRow | null} The latest lesson, or the next after it. */
  function lessonRow(courses) {
    const { read } = CardTutor.progress;
    /** @param {HomeLesson} lesson */
    const time = ([id]) => Number(stored(`progress.${id}`).time) || 0;
    /** One that was read to its end is done with, even if a question was skipped. @param {HomeLesson} lesson */
    const isOpen = ([id]) => {
      const { finished = false, step = 0, steps = 0 } = read(id) ?? {};
      return !finished && step <= steps;
    };
    const begun = courses.flat().filter(([id]) => read(id));
    for (const latest of begun.sort((one, other) => time(other) - time(one))) {
      const course = courses.find((lessons) => lessons.includes(latest)) ?? [];
      const later = course.slice(course.indexOf(latest) + 1).filter(([, , , isWayIn]) => !isWayIn);
      const open = [latest, ...later].find(isOpen);
      if (!open) continue;
      const [id, title, address] = open;
      const { step = 0, steps = 0 } = read(id) ?? {};
      return { title, address, message: step ? "step" : "next", numbers: { step, steps } };
    }
    return null;
  }

  /** @param {string} key @returns {HomeRow | null} */
  function gameRow(key) {
    const game = stored(key);
    return game.position > 0 && game.worth_keeping !== false && !game.over ? { names: game.players } : null;
  }

  /** @returns {HomeRow | null} */
  function sheetRow() {
    const { game, sheet = game, over } = stored("card-tutor.score");
    return sheet?.players && !over ? { names: sheet.players } : null;
  }

  /** The latest of the unfinished tables that seat-line.js has noted. @returns {HomeRow | null} */
  function tableRow() {
    const { id, players, time } = stored("home.tables", 1).tables?.[0] ?? {};
    const address = `./seat?${new URLSearchParams({ table: id, lang: document.documentElement.lang })}`;
    return Date.now() - time < TABLE_DAYS * DAY_MS ? { address, names: players } : null;
  }

  /** Training counts its days in UTC. @returns {Record<string, HomeRow | null>} */
  function trainingRows() {
    const { due, mistakes, deal, practised, streak } = stored("train.summary");
    const [today, yesterday] = [0, DAY_MS].map((ago) =>
      new Date(Date.now() - ago).toISOString().slice(0, 10),
    );
    const counted = Array.isArray(mistakes) ? mistakes : [];
    const fresh = CardTutor.store
      .keys()
      .filter((key) => /^train\.mistake\./.test(key) && !counted.includes(key));
    const count = Object.entries(due ?? {}).reduce(
      (sum, [day, tasks]) => sum + (day <= today ? Number(tasks) : 0),
      fresh.length,
    );
    const onStreak = streak > 1 && [today, yesterday].includes(practised);
    return {
      deal: { message: deal === today ? "played" : onStreak ? "streak" : "fresh", numbers: { days: streak } },
      due: count > 0 ? { message: "due", numbers: { count } } : null,
    };
  }

  class Home extends HTMLElement {
    #leaving = 0;
    /** @type {string | undefined} */
    #opening;

    constructor() {
      super();
      this.addEventListener("ct-pick", (event) => this.play(/** @type {CustomEvent} */ (event).detail.value));
    }

    async connectedCallback() {
      for (const name of ["pageshow", "storage", "ct-progress"]) addEventListener(name, this);
      await CardTutor.progress.ready;
      this.showRows();
      // The font would move every line if it came later. Someone who returns has it already.
      await document.fonts.load("1em Vazirmatn").catch(() => {});
      this.classList.remove("waiting");
    }

    disconnectedCallback() {
      for (const name of ["pageshow", "storage", "ct-progress"]) removeEventListener(name, this);
      clearTimeout(this.#leaving);
    }

    /** @param {Event} event */
    handleEvent(event) {
      if (Reflect.get(event, "persisted") && this.#opening) {
        this.part("ct-table").dataset.scene = this.#opening;
        this.part(".home-won").hidden = true;
        this.#opening = undefined;
      }
      if (!this.#opening) this.showRows();
    }

    /** @param {string} selector */
    part(selector) {
      return /** @type {HTMLElement} */ (this.querySelector(selector));
    }

    /** @param {string} card */
    play(card) {
      if (this.#opening) return;
      const [move, table, hint] = [".home-move", "ct-table", ".home-hint"].map((name) => this.part(name));
      const right = card === move.dataset.answer;
      hint.hidden = right;
      table.dataset.marks = JSON.stringify(right ? {} : { wrong: [card] });
      if (!right) return CardTutor.announce(hint.textContent ?? "");
      this.#opening = table.dataset.scene;
      table.dataset.scene = move.dataset.after;
      this.part(".home-won").hidden = false;
      // A live page stays in this document, so the player's files can come while the lesson does.
      if (CardTutor.client) JSON.parse(move.dataset.files ?? "[]").forEach(CardTutor.load);
      this.#leaving = setTimeout(() => this.part(".home-onward").click(), GLIDE_MS);
    }

    showRows() {
      const move = this.part(".home-move");
      const links = [
        .../** @type {NodeListOf<HTMLAnchorElement>} */ (this.querySelectorAll("[data-continue]")),
      ];
      /** @type {Record<string, HomeRow | null>} */
      const rows = {
        lesson: lessonRow(JSON.parse(this.dataset.courses ?? "[]")),
        table: tableRow(),
        sheet: sheetRow(),
      };
      const games = links.map(({ dataset }) => dataset.continue ?? "").filter((key) => /^play\./.test(key));
      for (const key of games) rows[key] = gameRow(key);
      const used =
        CardTutor.store.keys().some((key) => /^(progress|train|tables)\./.test(key)) ||
        [...games, "card-tutor.score"].some((key) => stored(key).over);
      // From a disk only the lessons run.
      if (location.protocol !== "file:" && (used || Object.values(rows).some(Boolean)))
        Object.assign(rows, trainingRows());
      for (const link of links) this.fillRow(link, rows[link.dataset.continue ?? ""]);
      const returning = links.some((link) => !link.hidden);
      this.part(".home-continue").hidden = !returning;
      move.hidden = returning && Boolean(CardTutor.progress.read(move.dataset.lesson ?? ""));
    }

    /** @param {HTMLAnchorElement} link @param {HomeRow | null | undefined} row */
    fillRow(link, row) {
      link.hidden = !row;
      if (!row) return;
      const { digits = "", comma = "" } = this.dataset;
      if (row.address) link.setAttribute("href", row.address);
      if (row.title) link.querySelector("bdi")?.replaceChildren(row.title);
      const names = Array.isArray(row.names) ? row.names.map((name) => `\u2068${name}\u2069`) : [];
      const message = CardTutor.progress.fill(link.dataset[row.message ?? ""] ?? "", digits, row.numbers);
      link.querySelector("small")?.replaceChildren(message || names.join(comma));
    }
  }
  customElements.define("ct-home", Home);
})();
