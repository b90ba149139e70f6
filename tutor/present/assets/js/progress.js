// A learner's progress in the browser's storage, one key a lesson, and <ct-progress>, which shows it in a list.
(() => {
  if (customElements.get("ct-progress")) return;
  const VERSION = 1;
  const DAYS_BEFORE_1970 = 719163;
  const keyOf = (lesson) => `progress.${lesson}`;
  const isCount = (value) => Number.isInteger(value) && value >= 0;

  CardTutor.progress = {
    // Null if nothing is saved, or nothing that makes sense.
    read(lesson) {
      try {
        const saved = JSON.parse(CardTutor.store.get(keyOf(lesson)));
        return saved.version === VERSION && [saved.step, saved.steps, saved.right, saved.asked].every(isCount) ? saved : null;
      } catch {
        return null;
      }
    },
    write: (lesson, saved) => CardTutor.store.set(keyOf(lesson), JSON.stringify({ version: VERSION, ...saved })),
    reset: (lesson) => CardTutor.store.set(keyOf(lesson), null),
    // Completes a message with numbers in the page's own digits.
    fill: (message, digits, numbers) =>
      message.replace(/\{(\w+)\}/g, (_, name) => String(numbers[name]).replace(/\d/g, (digit) => digits[digit])),
  };

  class Progress extends HTMLElement {
    #show = () => {
      let suggested = false;
      for (const item of this.querySelectorAll("[data-lesson]")) {
        const saved = CardTutor.progress.read(item.dataset.lesson);
        item.dataset.state = saved?.finished ? "finished" : saved ? "started" : "new";
        item.classList.toggle("suggested", !suggested && !saved?.finished);
        suggested ||= !saved?.finished;
        item.style.setProperty("--share", saved ? saved.step / (saved.steps + 1) : 0);
        item.querySelector(".course-status").textContent = saved ? this.#status(saved) : "";
        item.querySelector("[data-reset]")?.toggleAttribute("hidden", !saved);
      }
    };

    // The reader's own date picks the puzzle, so that a static site has one for each day too.
    #linkDaily() {
      const link = this.querySelector("[data-rotation]");
      if (!link) return;
      const [ids, now] = [JSON.parse(link.dataset.rotation), new Date()];
      const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000 + DAYS_BEFORE_1970;
      link.href = this.querySelector(`[data-lesson="${ids[day % ids.length]}"] a`).href;
    }

    #status(saved) {
      const { digits, finished, score, step } = this.dataset;
      const message = !saved.finished ? step : saved.asked ? score : finished;
      return CardTutor.progress.fill(message, digits, { ...saved, step: Math.min(saved.step, saved.steps) });
    }

    constructor() {
      super();
      this.addEventListener("click", (event) => {
        const item = event.target.closest("[data-reset]")?.closest("[data-lesson]");
        if (!item) return;
        CardTutor.progress.reset(item.dataset.lesson);
        item.querySelector("a").focus();
        this.#show();
        CardTutor.toast(this.dataset.wasReset, 2500);
      });
    }

    connectedCallback() {
      this.#linkDaily();
      this.#show();
      for (const change of ["storage", "pageshow"]) addEventListener(change, this.#show);
    }

    disconnectedCallback() {
      for (const change of ["storage", "pageshow"]) removeEventListener(change, this.#show);
    }
  }
  customElements.define("ct-progress", Progress);
})();
