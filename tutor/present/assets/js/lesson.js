// <ct-lesson data-script>: steps through a script from tutor.present.lessons, with no trip to the server.
// `data-step` (from 1) sets the step; it emits `ct-step` {lesson, step} and `ct-answer` {lesson, step, choice, verdict}.
(() => {
  if (customElements.get("ct-lesson")) return;
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const STORIES_SHOWN = 3;
  const paceOf = (count) => Math.max(300, Math.min(900, 6000 / count));
  const fromAddress = (name) => new URLSearchParams(location.search).get(name);
  const wholeNumber = (text) => Number(text?.replace(/[۰-۹٠-٩]/g, (digit) => digit.charCodeAt(0) % 16) || NaN);

  function unpack(packed) {
    const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
    return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
  }

  class Lesson extends HTMLElement {
    static observedAttributes = ["data-step"];
    #unpacked; #script; #view; #answers; #timer; #telling; #presenting; #finished; #lastAct;
    #index = 0;
    #side = 0;
    // The step as it stands on the screen; `said` is the choice, or the note, that the feedback is about.
    #now;

    get #steps() { return this.#script.views[this.#side].steps; }
    get #step() { return this.#steps[this.#index]; }
    get #twin() { return this.#script.views[this.#side].twin[this.#index]; }
    get #open() { return Boolean(this.#step?.task) && this.#now.found === null; }

    async connectedCallback() {
      const script = await (this.#unpacked ??= unpack(this.dataset.script));
      if (!this.isConnected) return;
      this.#listen(addEventListener);
      if (this.#script) return;
      this.#script = script;
      this.toggleAttribute("data-ready", true);
      this.#view = new CardTutor.LessonView(this, this.#script);
      this.#side = fromAddress("view") === "other" && this.#script.views.length > 1 ? 1 : 0;
      this.addEventListener("click", (event) => this.#click(event));
      this.addEventListener("ct-pick", (event) => this.#pick(event.detail.value));
      this.#view.parts.place.addEventListener("input", (event) => this.#go(event.target.value - 1));
      const saved = this.#load();
      const resumed = saved && !this.#presenting && saved.step <= this.#steps.length ? saved.step : 1;
      const wanted = [this.dataset.step, fromAddress("step")].map(wholeNumber).find(Number.isInteger);
      this.#go((wanted ?? resumed) - 1, { playing: true, quiet: true });
    }

    disconnectedCallback() {
      this.#listen(removeEventListener);
    }

    attributeChangedCallback(_, before, after) {
      if (this.#script && Number.isInteger(wholeNumber(after))) this.#go(wholeNumber(after) - 1, { playing: true });
    }

    #listen(change) {
      change("keydown", this.#key);
      change("ct-presenting", this.#modeChanged);
      change("resize", this.#resized);
      change("storage", this.#otherTabSaved);
    }

    // On a projector the teacher's own answers stay hidden, and the class's are not saved over them.
    #load() {
      this.#presenting = fromAddress("present") === "1";
      const saved = CardTutor.progress.read(this.dataset.lesson);
      const current = saved?.edition === this.#script.edition;
      this.#finished = current && saved.finished === true;
      this.#answers = new CardTutor.Answers(this.#steps.map((step) => step.task), current && !this.#presenting ? saved.answers : null);
      return current ? saved : null;
    }

    #save() {
      if (this.#presenting) return;
      const [steps, answers] = [this.#steps.length, this.#answers];
      const asks = this.#steps.some((step) => step.task);
      this.#finished ||= !answers.unanswered().length && (asks || this.#index >= steps - 1);
      const saved = { edition: this.#script.edition, step: this.#index + 1, steps, finished: this.#finished };
      CardTutor.progress.write(this.dataset.lesson, { ...saved, ...this.#score(), answers });
    }

    #score() {
      return this.#answers.score([...this.#steps.keys()].filter((index) => this.#steps[index].tags?.includes("quiz")));
    }

    #modeChanged = () => {
      if (this.#presenting === CardTutor.presenting()) return this.#resized();
      this.#load();
      this.#go(this.#index, { quiet: true });
    };

    #resized = () => this.#presenting && this.#step && this.#draw();

    #otherTabSaved = (event) => {
      if (!this.#presenting && event.key?.endsWith(`.${this.dataset.lesson}`)) this.#load();
    };

    #go(index, { playing = false, quiet = false, afresh = false } = {}) {
      clearTimeout(this.#timer);
      const focused = this.contains(document.activeElement);
      const { parts } = this.#view;
      this.#index = Math.max(0, Math.min(index, this.#steps.length));
      // First, because the history notes the scroll position, which is free only while the layout is clean.
      CardTutor.setAddress({ step: this.#index + 1, view: this.#side ? "other" : null });
      const { found, shown } = afresh ? { found: null, shown: false } : this.#answers.at(this.#index);
      this.#now = { found, shown, tried: [], selected: [], said: found, hinted: false };
      this.#view.place(this.#index, this.#steps.length);
      if (parts.view) parts.view.textContent = this.#script.views[1 - this.#side].name;
      if (this.#step) this.#draw(playing && found === null);
      else this.#view.end(this.#score(), this.#presenting ? 0 : this.#answers.unanswered().length);
      this.dispatchEvent(new CustomEvent("ct-step", { bubbles: true, detail: this.#where() }));
      if (quiet) return;
      this.#save();
      if (focused) this.#keepFocus(this.#step ? parts.next : parts.end.querySelector("h2"));
      if (this.#step) this.#tell(this.#step.stories, "text");
    }

    #where = () => ({ lesson: this.dataset.lesson, step: this.#index + 1 });

    // After a pause, so that someone paging through hears only the step they stop at.
    #tell(stories = [], part) {
      clearTimeout(this.#telling);
      this.#telling = setTimeout(() => {
        const told = Object.assign(document.createElement("p"), { innerHTML: stories.join(" ") }).textContent;
        const said = this.#view.spoken(part);
        CardTutor.announce(part === "text" ? `${told} ${said}` : `${said} ${told}`);
      }, 150);
    }

    #keepFocus(fallback) {
      const { activeElement } = document;
      const usable = this.contains(activeElement) && !activeElement.closest("[hidden], .answered [data-choice]");
      if (!usable && !this.#presenting) fallback.focus({ preventScroll: true });
    }

    #draw(playing = false) {
      const [step, twin, { found }] = [this.#step, this.#twin, this.#now];
      clearTimeout(this.#timer);
      this.#view.step(step, twin, this.#now, { last: this.#index === this.#steps.length - 1, presenting: this.#presenting });
      const sequel = step.task?.choices[found]?.tables;
      const [tables, own, other] = sequel ? [sequel, step.answers[found], twin.answers[found]] : [step.tables, step, twin];
      const marks = sequel ? {} : this.#marks();
      const show = (place) => {
        const last = place === tables.length - 1;
        // The last table goes with the last story; a step's first table may come before any.
        const told = ({ stories = [] }) => stories.slice(0, stories.length - (tables.length - 1 - place)).slice(-STORIES_SHOWN);
        this.#view.table(tables[place], last ? marks : {}, told(own), told(other));
        if (!last) this.#timer = setTimeout(() => show(place + 1), place || sequel ? paceOf(tables.length) : 350);
      };
      show(playing && !still.matches ? 0 : tables.length - 1);
    }

    #marks() {
      const { task } = this.#step;
      const { found, selected, tried, said } = this.#now;
      if (!task?.taps) return {};
      const cardsOf = (choices) => choices.flatMap((choice) => choice?.cards ?? []);
      if (found !== null) return { pick: [], highlight: cardsOf(task.choices.filter(({ verdict }) => verdict === "right")) };
      const refused = task.taps === 1 && task.kind !== "selection" ? tried : [said];
      return { selected, wrong: cardsOf(refused.map((index) => task.choices[index])) };
    }

    #pick(card) {
      if (!this.#open) return;
      const { task } = this.#step;
      const now = this.#now;
      now.selected = now.selected.includes(card) ? now.selected.filter((other) => other !== card) : [...now.selected, card];
      if (task.kind === "selection" || now.selected.length < task.taps) {
        now.said = task.kind !== "selection" && now.selected.length ? "pick-more" : null;
        return this.#draw();
      }
      const choice = task.choices.findIndex(({ cards }) => cards?.every((one) => now.selected.includes(one)));
      now.selected = [];
      this.#answer(choice);
    }

    #check() {
      const { choices } = this.#step.task;
      const picked = ({ cards }) => this.#now.selected.includes(cards[0]);
      const refused = choices.findIndex((choice) => picked(choice) && choice.verdict !== "right");
      const missed = choices.findIndex((choice) => !picked(choice) && choice.verdict === "right");
      if (refused >= 0) this.#now.selected = this.#now.selected.filter((card) => card !== choices[refused].cards[0]);
      if (refused < 0 && missed >= 0) this.#answer(missed, "missed");
      else this.#answer(refused >= 0 ? refused : choices.findIndex(picked));
    }

    #answer(choice, note) {
      const verdict = note ? "wrong" : this.#step.task.choices[choice].verdict;
      const accepted = verdict === "right" || verdict === "vote";
      this.#answers.give(this.#index, choice, accepted);
      Object.assign(this.#now, accepted ? { found: choice } : { tried: [...this.#now.tried, choice] }, { said: note ?? choice });
      this.#respond();
      this.dispatchEvent(new CustomEvent("ct-answer", { bubbles: true, detail: { ...this.#where(), choice, verdict } }));
    }

    #reveal() {
      const { main, choices } = this.#step.task;
      const choice = main ?? choices.findIndex(({ verdict }) => verdict === "right" || verdict === "vote");
      this.#answers.giveAway(this.#index, choice);
      Object.assign(this.#now, { found: choice, said: choice, shown: true });
      this.#respond();
    }

    #respond() {
      const { parts } = this.#view;
      const focused = this.contains(document.activeElement);
      this.#draw(!this.#open);
      this.#save();
      if (focused && !this.#open && !this.#presenting) parts.next.focus({ preventScroll: true });
      else if (focused) this.#keepFocus(parts.talk);
      parts.feedback.scrollIntoView({ block: "nearest" });
      this.#tell(this.#step.answers[this.#now.found]?.stories, "feedback");
    }

    #click(event) {
      const choice = event.target.closest("[data-choice]")?.dataset.choice;
      if (choice && this.#open) return this.#answer(Number(choice));
      const act = event.target.closest("[data-act]")?.dataset.act;
      // The second half of a double tap must not land on whatever took the first one's place.
      const repeated = event.detail > 1 && this.#lastAct !== act;
      this.#lastAct = act;
      if (act && !repeated) this.#act(act, event.detail > 1);
    }

    #act(act, again) {
      switch (act) {
        case "next":
          if (this.#open && again) return;
          return this.#open && this.#presenting ? this.#reveal() : this.#go(this.#index + 1, { playing: true });
        case "back": return this.#index && this.#go(this.#index - 1);
        case "again": return this.#go(this.#index, { playing: true, afresh: true });
        case "skipped": return this.#go(this.#answers.unanswered()[0] ?? 0, { playing: true });
        case "reveal": return this.#reveal();
        case "check": return this.#check();
        case "hint":
          Object.assign(this.#now, { hinted: true, said: "hint" });
          return this.#respond();
        case "view":
          this.#side = 1 - this.#side;
          return this.#go(this.#index);
        case "restart":
          if (!this.#presenting) CardTutor.progress.reset(this.dataset.lesson);
          this.#load();
          return this.#go(0, { playing: true });
      }
    }

    // Outside presenting mode the arrows follow the direction of reading.
    #key = (event) => {
      const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!by || modified || this.#presenting || event.defaultPrevented || event.target.closest?.("input, [data-part=ledger]")) return;
      const onward = by === (document.dir === "rtl" ? -1 : 1);
      this.#go(this.#index + (onward ? 1 : -1), { playing: onward });
    };
  }

  const parts = ["js/lesson/answers.js", "js/lesson/view.js"].map(CardTutor.load);
  Promise.all(parts).then(() => customElements.define("ct-lesson", Lesson));
})();
