// <ct-lesson>: steps through a script from tutor.present.lessons, with no trip to the server.
// lesson.d.ts has its attributes and events. The state is in lesson/session.js, the drawing in lesson/view.js.
(() => {
  const PARTS = ["unpack", "answers", "session", "view"].map((name) => `js/lesson/${name}.js`);
  // So that someone paging through hears only the step they stop at.
  const ANNOUNCE_AFTER_MS = 150;

  /**
   * A step's number in any digits, as its index.
   * @param {string | null | undefined} text
   */
  function indexOf(text) {
    const digits = CardTutor.latinDigits(text ?? "").match(/^\d+/);
    return digits ? Number(digits[0]) - 1 : undefined;
  }

  /** Connects a session to its element, the address, storage and the keyboard. */
  class Player {
    #host;
    #view;
    #announcing = 0;
    /** @type {LessonProgress | null} What "Start again" erased, for as long as it can be undone. */
    #erased = null;

    /**
     * @param {HTMLElement} host
     * @param {LessonScript} script
     */
    constructor(host, script) {
      this.#host = host;
      this.#view = new CardTutor.LessonView(host);
      this.presenting = this.parameter("present") === "1";
      const saved = this.saved();
      this.session = new CardTutor.LessonSession(script, saved);
      this.session.viewIndex = this.parameter("view") === "other" ? script.views.length - 1 : 0;
      const resumed = saved?.edition === script.edition && saved.step <= saved.steps ? saved.step - 1 : 0;
      const wanted = indexOf(host.dataset.step) ?? indexOf(this.parameter("step") ?? host.dataset.start);
      this.show(wanted ?? resumed, true);
      this.playCardInAddress();

      host.addEventListener("click", (event) => this.clicked(/** @type {Element} */ (event.target)));
      host.addEventListener("ct-pick", (event) => {
        const { value } = /** @type {CustomEvent<{value: string}>} */ (event).detail;
        this.answer(() => this.session.pick(value.split(" ")));
      });
      host.addEventListener("ct-select", (event) => {
        this.session.select(/** @type {CustomEvent<{cards: string[]}>} */ (event).detail.cards);
        this.redraw();
      });
      const slider = /** @type {HTMLInputElement} */ (this.#view.parts.place);
      slider.addEventListener("input", () => this.goTo(slider.valueAsNumber - 1));
    }

    /** On someone else's page, the address and the page's keys are not ours. */
    get ownsPage() {
      return !this.#host.closest("[data-embedded]");
    }

    get lesson() {
      return this.#host.dataset.lesson ?? "";
    }

    /** On a projector the teacher's own answers stay hidden, and the class's are not saved over them. */
    get keepsProgress() {
      return !this.presenting && this.#host.dataset.progress !== "off";
    }

    /** @param {string} name */
    parameter(name) {
      return this.ownsPage ? new URLSearchParams(location.search).get(name) : null;
    }

    /** The home page shows a lesson's first table, and hands over the card that was tapped there. */
    playCardInAddress() {
      const card = this.parameter("card");
      if (!card) return;
      CardTutor.setAddress({ card: null });
      this.answer(() => this.session.pick([card]));
    }

    saved() {
      return this.keepsProgress ? CardTutor.progress.read(this.lesson) : null;
    }

    save() {
      this.#erased = null;
      if (this.keepsProgress) CardTutor.progress.write(this.lesson, this.session.progress());
    }

    /** Starts a session from what is saved now. The step is left for the caller to show. */
    restartSession(script = this.session.script) {
      const { viewIndex, index } = this.session;
      this.session = new CardTutor.LessonSession(script, this.saved());
      this.session.viewIndex = Math.min(viewIndex, script.views.length - 1);
      this.session.goTo(index);
    }

    /**
     * @param {LessonScript} script
     * @param {number | undefined} index
     */
    replaceScript(script, index) {
      const kept = Math.min(this.session.index, script.views[0].steps.length - 1);
      this.restartSession(script);
      this.show(index ?? kept);
    }

    /**
     * @param {string} name
     * @param {object} detail
     */
    emit(name, detail) {
      const event = new CustomEvent(name, { bubbles: true, detail: { lesson: this.lesson, ...detail } });
      this.#host.dispatchEvent(event);
    }

    redraw(animate = false) {
      this.#view.draw(this.session, { presenting: this.presenting, animate, canUndo: Boolean(this.#erased) });
    }

    /** @param {number} index */
    show(index, animate = false) {
      const { session } = this;
      session.goTo(index);
      const step = session.index + 1;
      // First, because the history notes the scroll position, which is free only while the layout is clean.
      if (this.ownsPage) CardTutor.setAddress({ step, view: session.viewIndex ? "other" : null });
      this.#view.drawPlace(session);
      this.redraw(animate && session.attempt.found === null);
      this.emit("ct-step", { step });
    }

    /**
     * A step that the learner went to.
     * @param {number} index
     */
    goTo(index, animate = false) {
      const { next, ending } = this.#view.parts;
      const [hadFocus, wasFinished] = [this.hasFocus(), this.session.complete];
      this.#erased = null;
      this.show(index, animate);
      this.save();
      if (hadFocus) this.keepFocus(this.session.step ? next : ending);
      if (this.session.step) this.announce("text");
      this.reportCompletion(wasFinished);
    }

    /** @param {() => LessonAnswerEvent | null} give */
    answer(give) {
      const wasFinished = this.session.complete;
      const given = give();
      if (!given) return;
      this.save();
      this.respond();
      this.emit("ct-answer", { step: this.session.index + 1, ...given });
      this.reportCompletion(wasFinished);
    }

    /** @param {boolean} wasFinished */
    reportCompletion(wasFinished) {
      if (!wasFinished && this.session.complete) this.emit("ct-complete", this.session.answers.score());
    }

    respond() {
      const { next, talk, feedback } = this.#view.parts;
      const [hadFocus, answered] = [this.hasFocus(), !this.session.open];
      this.redraw(answered);
      if (hadFocus && answered && !this.presenting) next.focus({ preventScroll: true });
      else if (hadFocus) this.keepFocus(talk);
      feedback.scrollIntoView({ block: "nearest" });
      this.announce("feedback");
    }

    /** @param {"text" | "feedback"} part */
    announce(part) {
      clearTimeout(this.#announcing);
      const speak = () => CardTutor.announce(this.#view.spoken(this.session, part));
      this.#announcing = setTimeout(speak, ANNOUNCE_AFTER_MS);
    }

    hasFocus() {
      return this.#host.contains(document.activeElement);
    }

    /** @param {HTMLElement} fallback Takes the focus if what had it has gone. */
    keepFocus(fallback) {
      const usable = this.hasFocus() && !document.activeElement?.closest("[hidden], .answered [data-choice]");
      if (!usable && !this.presenting) fallback.focus({ preventScroll: true });
    }

    /** @param {Element} target */
    clicked(target) {
      const choice = target.closest("[data-choice]")?.getAttribute("data-choice");
      if (choice) this.answer(() => this.session.choose(Number(choice)));
      else this.commands[target.closest("[data-act]")?.getAttribute("data-act") ?? ""]?.();
    }

    /** @type {Record<string, (() => void) | undefined>} By a button's `data-act`. */
    commands = {
      next: () => {
        if (this.session.open && this.presenting) this.answer(() => this.session.reveal());
        else this.goTo(this.session.index + 1, true);
      },
      back: () => {
        if (this.session.index > 0) this.goTo(this.session.index - 1);
      },
      skipped: () => this.goTo(this.session.answers.unanswered()[0] ?? 0, true),
      reveal: () => this.answer(() => this.session.reveal()),
      check: () => this.answer(() => this.session.checkSelection()),
      hint: () => {
        this.session.hint();
        this.respond();
      },
      again: () => {
        this.session.retry();
        this.redraw(true);
        this.keepFocus(this.#view.parts.talk);
        this.announce("text");
      },
      view: () => {
        this.session.viewIndex = 1 - this.session.viewIndex;
        this.goTo(this.session.index);
      },
      restart: () => {
        this.#erased = this.saved();
        if (this.keepsProgress) CardTutor.progress.write(this.lesson, null);
        this.restartSession();
        this.show(0, true);
        this.keepFocus(this.#view.parts.next);
        this.announce("text");
      },
      undo: () => {
        const erased = this.#erased;
        if (!erased) return;
        CardTutor.progress.write(this.lesson, erased);
        this.restartSession();
        this.goTo(erased.step - 1);
      },
    };

    /**
     * Outside presenting mode, which has keys of its own, the arrows follow the direction of reading.
     * @param {KeyboardEvent} event
     */
    keyPressed(event) {
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      const taken = event.defaultPrevented || this.presenting || !(this.ownsPage || this.hasFocus());
      if (!["ArrowLeft", "ArrowRight"].includes(event.key) || modified || taken) return;
      if (document.activeElement?.closest("input, textarea, select, [data-part=ledger]")) return;
      const onward = (event.key === "ArrowLeft") === (getComputedStyle(this.#host).direction === "rtl");
      this.goTo(this.session.index + (onward ? 1 : -1), onward);
    }

    /** @param {Event} event */
    handleEvent(event) {
      const presenting = this.parameter("present") === "1";
      if (event instanceof KeyboardEvent) {
        this.keyPressed(event);
      } else if (event instanceof StorageEvent) {
        // Another tab's answers must not be saved over.
        if (!this.keepsProgress || !event.key?.endsWith(`.${this.lesson}`)) return;
        const { found } = this.session.answers.at(this.session.index);
        const { attempt } = this.session;
        this.restartSession();
        if (this.session.attempt.found === found) Object.assign(this.session.attempt, attempt);
        else this.redraw();
      } else if (presenting !== this.presenting) {
        this.presenting = presenting;
        this.restartSession();
        this.redraw();
      } else if (presenting) {
        this.redraw();
      }
    }
  }

  const PAGE_EVENTS = ["keydown", "storage", "resize", "ct-presenting"];

  class Lesson extends HTMLElement {
    static observedAttributes = ["data-script", "data-step"];
    /** @type {Player | undefined} */
    #player;
    /** @type {string | undefined} The `data-script` that the player has. */
    #playing;
    /** @type {number | undefined} A step that was asked for, and is not shown yet. */
    #wanted;

    connectedCallback() {
      for (const name of PAGE_EVENTS) addEventListener(name, this);
      this.followAttributes();
    }

    disconnectedCallback() {
      for (const name of PAGE_EVENTS) removeEventListener(name, this);
    }

    /** @param {Event} event */
    handleEvent(event) {
      this.#player?.handleEvent(event);
    }

    /** @type {AttributeCallback} */
    attributeChangedCallback(name, before, after) {
      if (before === after || !this.#player) return;
      if (name === "data-step") this.#wanted = indexOf(after);
      // The script and the step may change together, so wait until both have.
      queueMicrotask(() => this.followAttributes());
    }

    async followAttributes() {
      const packed = this.dataset.script ?? "";
      if (packed !== this.#playing) {
        const [script] = await Promise.all([CardTutor.unpackLesson(packed), CardTutor.progress.ready]);
        if (!this.isConnected || packed !== this.dataset.script || packed === this.#playing) return;
        this.#playing = packed;
        if (this.#player) this.#player.replaceScript(script, this.#wanted);
        else this.#player = new Player(this, script);
        this.toggleAttribute("data-ready", true);
      } else if (this.#wanted !== undefined) {
        this.#player?.goTo(this.#wanted, true);
      }
      this.#wanted = undefined;
    }
  }

  Promise.all(PARTS.map((path) => CardTutor.load(path))).then(() => {
    if (!customElements.get("ct-lesson")) customElements.define("ct-lesson", Lesson);
  });
})();
