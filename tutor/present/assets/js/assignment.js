// <ct-assignment>: a student's homework. It borrows each lesson's player from that lesson's own page.
(() => {
  const PARTS = ["assignment/hand-in", "assignment/keep", "assignment/work", "lesson/unpack"];
  const PAGE_EVENTS = ["popstate", "hashchange", "storage", "online"];
  const CHARTS = "vendor/plotly-basic.min.js";
  const NEXT_PART = ".assignment-parts [data-next]";
  const TITLE_IN_MESSAGE = 20;
  // What would lead out of the homework, or erase the place in it.
  const LEFT_OUT = ".lesson-bar > a, .lesson-end > a, .lesson-end > .row, .lesson-taught, [data-present]";

  /** @typedef {{player: HTMLElement, questions: number[]} | {fault: string}} Loaded */

  class Homework extends HTMLElement {
    /** @type {Record<string, HTMLElement>} */
    #slots = {};
    /** @type {Work | undefined} */
    #work;
    /** @type {string | undefined} The link that is on show. */
    #link;
    /** @type {Map<number, Promise<Loaded>>} */
    #loading = new Map();
    /** @type {Map<number, string>} Why a part cannot be opened. */
    #faults = new Map();
    /** @type {Record<string, [title: string, address: string] | undefined>} */
    #lessons = {};

    connectedCallback() {
      for (const slot of /** @type {NodeListOf<HTMLElement>} */ (this.querySelectorAll("[data-slot]"))) {
        this.#slots[slot.dataset.slot ?? ""] = slot;
      }
      this.#lessons = Object.assign(Object.create(null), JSON.parse(this.dataset.lessons ?? "{}"));
      for (const name of PAGE_EVENTS) addEventListener(name, this);
      this.onclick = ({ target }) => {
        const { command = "", place } = /** @type {any} */ (target).closest("[data-command]")?.dataset ?? {};
        this.commands[command]?.(Number(place));
      };
      this.nameField.oninput = () => {
        this.#work?.rename(this.nameField.value);
        this.drawHandIn();
      };
      this.#slots.share.hidden = !navigator.share;
      this.follow();
    }

    disconnectedCallback() {
      for (const name of PAGE_EVENTS) removeEventListener(name, this);
    }

    /** @param {Event} event */
    handleEvent({ type }) {
      if (type === "online") this.loadAll();
      else if (type === "storage") this.drawOverview();
      else this.follow();
    }

    get nameField() {
      return /** @type {HTMLInputElement} */ (this.#slots.name);
    }

    get messageField() {
      return /** @type {HTMLTextAreaElement} */ (this.#slots.message);
    }

    /** @param {string} name @param {Record<string, number>} [numbers] @returns {string} */
    word(name, numbers) {
      const message = JSON.parse(this.dataset.words ?? "{}")[name];
      return numbers ? CardTutor.progress.fill(message, this.dataset.digits ?? "", numbers) : message;
    }

    /** @param {string} name */
    copyOf(name) {
      const { content } = /** @type {HTMLTemplateElement} */ (this.#slots[name]);
      return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
    }

    /** @param {"saved" | "overview" | "stage"} name */
    show(name) {
      for (const one of ["saved", "overview", "stage"]) this.#slots[one].hidden = one !== name;
      if (name !== "stage") this.#slots.stage.replaceChildren();
    }

    /** Shows what the address and the history's entry ask for. */
    async follow() {
      const link = location.hash.replace(/^#(hw=)?/, "");
      // The site's client takes a fragment that names an element for a place on the same page.
      this.#slots.anchor.id = location.hash.slice(1);
      if (link !== this.#link) {
        const work = link ? await CardTutor.homework.open(link).catch((fault) => `${fault}`) : "";
        if (typeof work !== "string") await this.findOwnLessons(work);
        [this.#link, this.#work] = [link, typeof work === "string" ? undefined : work];
        this.#loading.clear();
        this.#faults.clear();
        if (typeof work === "string")
          return this.drawSaved(work && (work === "newer-link" ? work : "bad-link"));
        this.loadAll();
      }
      const place = history.state?.part;
      if (this.#work?.assignment.parts[place] && (await this.play(place))) return;
      const returning = !this.#slots.stage.hidden;
      this.drawOverview();
      if (this.#work) this.show("overview");
      // Going back, the browser first gives the focus to the fragment's element.
      if (returning) setTimeout(() => (this.querySelector(NEXT_PART) ?? this.nameField).focus());
    }

    /** Python draws them once. With no line, they come from what was kept then. @param {Work} work */
    async findOwnLessons(work) {
      if (!work.read().own) return;
      const drawn = this.ownLessons(work).reduce((html, one) => html + one.outerHTML, "");
      const kept = await CardTutor.homeworkFiles.ownLessons(work.assignment.id, drawn).catch(() => "");
      if (!this.ownLessons(work).length) this.insertAdjacentHTML("beforeend", kept);
    }

    /** The page may still hold those of the link before. @param {Work | undefined} work */
    ownLessons(work) {
      return [...this.querySelectorAll("template")].filter(({ dataset }) =>
        dataset.own?.startsWith(`${work?.assignment.id}-`),
      );
    }

    /** Every lesson is fetched at once, so that the line may go. */
    async loadAll() {
      if (!this.#work) return;
      const isOwn = this.#work.read().own;
      // Until Python has drawn them, its download needs the line.
      if (!isOwn || this.ownLessons(this.#work).length)
        CardTutor.homeworkFiles.keepPage(isOwn ? this.dataset.page : "");
      for (const place of this.#work.assignment.parts.keys()) await this.load(place);
    }

    /** @param {number} place */
    async load(place) {
      const work = this.#work;
      const loading =
        this.#loading.get(place) ?? this.fetchPart(place).catch(() => ({ fault: "not-loaded" }));
      this.#loading.set(place, loading);
      const loaded = await loading;
      const fault = "fault" in loaded ? loaded.fault : "";
      if (work !== this.#work) return { fault };
      if (fault === "not-loaded") this.#loading.delete(place);
      if (fault !== (this.#faults.get(place) ?? "")) {
        this.#faults.set(place, fault);
        this.drawOverview();
      }
      return loaded;
    }

    /** @param {number} place @returns {HTMLTemplateElement | null} */
    ownLesson(place) {
      return this.querySelector(`template[data-own="${this.#work?.assignment.id}-${place}"]`);
    }

    /** @param {number} place @returns {Promise<Loaded>} */
    async fetchPart(place) {
      const [name, edition, count] = this.#work?.assignment.parts[place] ?? [""];
      const address = this.#lessons[name]?.[1];
      /** @type {ParentNode | undefined} */
      let page = this.ownLesson(place)?.content;
      if (!page && address) {
        const response = await CardTutor.homeworkFiles.fetch(address);
        if (!response.ok) return { fault: "not-loaded" };
        page = new DOMParser().parseFromString(await response.text(), "text/html");
      }
      if (!page && this.dataset.fault) return { fault: this.dataset.fault };
      // The page that was kept for another homework answers when the line is gone.
      if (!page && this.#work?.read().own && !this.ownLessons(this.#work).length) return { fault: "reload" };
      const player = page?.querySelector("ct-lesson");
      if (!(player instanceof HTMLElement)) return { fault: page ? "not-loaded" : "missing" };
      const script = await CardTutor.unpackLesson(player.dataset.script ?? "");
      if (script.views[0].steps.some(({ chart }) => chart)) CardTutor.load(CHARTS).catch(() => {});
      const questions = script.views[0].steps.flatMap(({ task }, step) =>
        task && task.kind !== "vote" ? [step + 1] : [],
      );
      return script.edition === edition && questions.length === count
        ? { player, questions }
        : { fault: "changed" };
    }

    /** @param {number} place */
    async play(place) {
      const [work, loaded] = [this.#work, await this.load(place)];
      if (!work || "fault" in loaded || history.state?.part !== place) return false;
      const draft = /** @type {HTMLElement} */ (loaded.player.cloneNode(true));
      draft.dataset.lesson = work.lessonId(place);
      for (const node of draft.querySelectorAll(LEFT_OUT)) node.remove();
      draft.querySelector(".lesson-bar")?.prepend(this.copyOf("back"));
      draft.querySelector(".lesson-end")?.append(this.copyOf("onward"));
      draft.addEventListener("ct-answer", (event) => {
        const { detail } = /** @type {CustomEvent<LessonAnswerEvent & {step: number}>} */ (event);
        const question = loaded.questions.indexOf(detail.step);
        if (question >= 0) work.record(place, question, detail);
      });
      draft.addEventListener("ct-complete", () => work.recordReading(place));
      this.show("stage");
      this.#slots.stage.replaceChildren(draft);
      draft.querySelector("[data-part=talk]")?.focus({ preventScroll: true });
      scrollTo(0, 0);
      return true;
    }

    /** @param {string} fault */
    drawSaved(fault) {
      const { earlier, fault: notice } = this.#slots;
      Object.assign(notice, { hidden: !fault, textContent: fault && this.word(fault) });
      const tiles = CardTutor.homework.saved().map(({ own, link, title }) =>
        Object.assign(document.createElement("a"), {
          className: "tile",
          href: `${own ? this.dataset.ownPage : this.dataset.page}#hw=${link}`,
          textContent: title,
        }),
      );
      earlier.replaceChildren(...tiles);
      this.show("saved");
    }

    drawOverview() {
      const work = this.#work;
      if (!work) return;
      const { title, note, parts } = work.assignment;
      this.#slots.title.textContent = title;
      Object.assign(this.#slots.note, { textContent: note, hidden: !note });
      const next = parts.findIndex((_, place) => !work.isDone(place) && !this.#faults.get(place));
      const list = this.#slots.parts;
      const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
      list.replaceChildren(...parts.map((_, place) => this.partItem(work, place, place === next)));
      list.children[focused]?.querySelector("button")?.focus({ preventScroll: true });
      const { name } = work.read();
      if (this.nameField.value !== name) this.nameField.value = name;
      this.drawHandIn();
    }

    /** @param {Work} work @param {number} place @param {boolean} isNext */
    partItem(work, place, isNext) {
      const [name, , questions, source] = work.assignment.parts[place];
      const [item, fault, done] = [this.copyOf("part"), this.#faults.get(place), work.isDone(place)];
      /** @param {string} selector */
      const find = (selector) => /** @type {HTMLElement} */ (item.querySelector(selector));
      const state = fault || (questions ? "answered" : done ? "was-read" : "to-read");
      find("b").textContent = this.ownLesson(place)?.dataset.title ?? this.#lessons[name]?.[0] ?? name;
      find("small").textContent = this.word(state, { answered: work.answered(place), questions });
      find(".badge").hidden = !source;
      Object.assign(find("button").dataset, { place, state: fault ? "fault" : done ? "done" : "open" });
      find("button").toggleAttribute("data-next", isNext);
      return item;
    }

    drawHandIn() {
      const work = this.#work;
      if (!work) return;
      const { state, sending, copy } = this.#slots;
      const { title, parts } = work.assignment;
      const count = parts.reduce((sum, part, place) => sum + part[2] - work.answered(place), 0);
      state.textContent = this.word(count ? "unfinished" : "finished", { count });
      state.className = count ? "muted" : "notice good";
      copy.classList.toggle("primary", !count);
      const name = work.read().name.trim();
      sending.hidden = !name;
      /** @type {Record<string, string>} */
      const facts = { name, title: title.replace(new RegExp(`^(.{${TITLE_IN_MESSAGE}}).+`, "u"), "$1…") };
      const heading = this.word("heading").replace(/\{(\w+)\}/g, (_, fact) => facts[fact]);
      this.messageField.value = `${heading}\n${work.code()}`;
    }

    /** @type {Record<string, ((place: number) => void) | undefined>} By a button's `data-command`. */
    commands = {
      // An entry of its own, so that the phone's Back button leads to the list.
      open: async (part) => {
        const button = this.querySelector(`[data-place="${part}"]`);
        button?.setAttribute("data-pending", "");
        const loaded = await this.load(part);
        button?.removeAttribute("data-pending");
        if ("fault" in loaded) return CardTutor.toast(this.word(loaded.fault), 4000);
        if (!this.#slots.stage.hidden || history.state?.part === part) return;
        history.pushState({ ...history.state, part }, "");
        this.follow();
      },
      close: () => history.state?.part !== undefined && history.back(),
      copy: async () => {
        this.messageField.select();
        // There is no navigator.clipboard over plain HTTP.
        const copied =
          document.execCommand("copy") ||
          (await navigator.clipboard?.writeText(this.messageField.value).then(
            () => true,
            () => false,
          ));
        if (copied) this.#slots.copy.focus();
        else this.messageField.scrollIntoView({ block: "nearest" });
        CardTutor.toast(this.word(copied ? "copied" : "copy-by-hand"), 3000);
      },
      share: () => navigator.share({ text: this.messageField.value }).catch(() => {}),
      anew: () => {
        if (!confirm(this.word("sure"))) return;
        this.#work?.startAnew();
        this.drawOverview();
        scrollTo(0, 0);
      },
    };
  }

  Promise.all(PARTS.map((part) => CardTutor.load(`js/${part}.js`))).then(() => {
    if (!customElements.get("ct-assignment")) customElements.define("ct-assignment", Homework);
  });
})();
