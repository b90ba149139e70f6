// Draws a lesson's session into the parts of templates/lessons/player.html.
(() => {
  const STORIES_SHOWN = 3;
  // A step's first table is the one that the step before left, so it need not be looked at for long.
  const FIRST_PAUSE_MS = 350;
  const PROJECTOR_TEXT_SCALES = [1, 0.9, 0.82, 0.75, 0.68, 0.6];
  const LONG_LABEL = 16;
  const SHORT_LABEL = 6;

  /** @param {LessonChoice[]} choices */
  const cardsOf = (choices) => choices.flatMap((choice) => choice?.cards ?? []);

  /**
   * @param {LessonSession} session
   * @returns {CardMarks}
   */
  function marksOf({ step, attempt }) {
    const task = step?.task;
    if (!task?.taps) return {};
    if (attempt.found !== null) {
      return { pick: [], highlight: cardsOf(task.choices.filter(({ verdict }) => verdict === "right")) };
    }
    // A card of a wrong pair or selection may still belong to the right one, so only the last try is marked.
    const latest = typeof attempt.feedback === "number" ? [attempt.feedback] : [];
    const refused = task.taps === 1 && task.kind !== "selection" ? attempt.tried : latest;
    return { wrong: cardsOf(refused.map((choice) => task.choices[choice])) };
  }

  /**
   * The narration of the tables that are being shown: of the answer's moves, once there are some.
   * @param {LessonWords} words
   * @param {number | null} found
   */
  const storiesOf = (words, found) => words.answers?.[found ?? -1]?.stories ?? words.stories ?? [];

  /**
   * @param {LessonScript} script
   * @param {string | undefined} own
   * @param {string | undefined} twin The same in the other language, for a projector that shows both.
   */
  function inBothLanguages({ twin: { lang, dir } }, own, twin, tag = "div") {
    const other =
      twin && twin !== own ? `<${tag} data-twin lang="${lang}" dir="${dir}">${twin}</${tag}>` : "";
    return own ? `<${tag} class="pair"><${tag} class="own">${own}</${tag}>${other}</${tag}>` : "";
  }

  CardTutor.LessonView = class {
    /** @type {Record<string, HTMLElement>} */
    parts = {};
    /** @type {Record<string, string>} */
    #messages;
    /** @type {Record<string, string>} The verdicts in the other language. */
    #twinMessages;
    /** @type {Map<string, string>} What each part was last filled with. */
    #filled = new Map();

    /** @param {HTMLElement} host */
    constructor(host) {
      this.#messages = JSON.parse(host.dataset.words ?? "{}");
      this.#twinMessages = JSON.parse(host.dataset.twinWords ?? "{}");
      for (const part of /** @type {NodeListOf<HTMLElement>} */ (host.querySelectorAll("[data-part]"))) {
        this.parts[part.dataset.part ?? ""] = part;
      }
    }

    /**
     * @param {LessonSession} session
     * @param {string} name
     * @param {Record<string, number>} [numbers]
     */
    message({ script }, name, numbers) {
      return CardTutor.progress.fill(this.#messages[name], script.digits, numbers);
    }

    /**
     * An empty part is hidden.
     * @param {string} name
     */
    fill(name, html = "") {
      const part = this.parts[name];
      if (!part) return;
      if (this.#filled.get(name) !== html) part.innerHTML = html;
      this.#filled.set(name, html);
      part.hidden = !html;
    }

    /** @param {LessonSession} session */
    drawPlace(session) {
      const { script, index, steps, viewIndex } = session;
      const { place, count, back, side, talk, view } = this.parts;
      // Before anything changes, or the browser would have to lay the page out twice.
      side.scrollTop = talk.scrollTop = 0;
      this.fill("title", script.title);
      const where = { step: index + 1, steps: steps.length };
      count.textContent = session.step ? this.message(session, "step", where) : "";
      Object.assign(place, { max: steps.length + 1, value: index + 1 });
      place.setAttribute("aria-valuetext", count.textContent || this.message(session, "finish"));
      place.style.setProperty("--share", String(index / steps.length));
      back.setAttribute("aria-disabled", String(index === 0));
      if (view) view.textContent = script.views[1 - viewIndex]?.name ?? "";
      if (view?.parentElement) view.parentElement.hidden = !view.textContent;
    }

    /** @type {LessonView["draw"]} */
    draw(session, drawing) {
      const { stage, side, end } = this.parts;
      stage.hidden = side.hidden = !session.step;
      end.hidden = Boolean(session.step);
      this.drawWords(session, drawing);
      if (session.step) this.drawTable(session, session.step, drawing);
      else this.drawEnd(session, drawing);
    }

    /** @type {LessonView["draw"]} */
    drawWords(session, drawing) {
      const { script, step, twin, open } = session;
      const { tags, heading, table, chart, side } = this.parts;
      this.drawButtons(session, drawing);
      if (!step) return;
      this.fill("text", inBothLanguages(script, step.text, twin.text));
      for (const tag of tags.querySelectorAll("span"))
        tag.hidden = !step.tags?.includes(tag.dataset.tag ?? "");
      tags.hidden = !tags.querySelector(":not([hidden])");
      heading.hidden = tags.hidden && !step.text;
      // A rule's title often is the answer, so it waits, unless the rule is taught with a doubt attached.
      this.fill("notes", !open || (step.doubted && !step.tags?.includes("quiz")) ? step.notes : "");
      this.fill("ledger", script.pieces[step.ledger ?? -1]);
      this.fill("chart", open ? "" : step.chart);
      table.hidden = !chart.hidden;
      side.classList.toggle("answered", Boolean(step.task) && !open);
      side.classList.toggle("moved", step.task?.kind === "move" && !open);
      this.drawChoices(session, step);
      this.drawFeedback(session, step);
      this.drawPlayOn(script, step);
    }

    /** @type {LessonView["draw"]} */
    drawButtons(session, { presenting, canUndo }) {
      const { step, attempt, open, index, steps } = session;
      const { hint, reveal, again, check, next, undo } = this.parts;
      const checking = open && attempt.selected.length > 0 && step?.task?.kind === "selection";
      hint.hidden = !open || !step?.hint || attempt.hinted;
      reveal.hidden = !open || step?.task?.kind === "vote" || presenting || !hint.hidden;
      again.hidden = open || !step || !(step.task || step.tables.length > 1);
      check.hidden = !checking;
      undo.hidden = !canUndo;
      next.hidden = !step || (checking && !presenting);
      next.classList.toggle("primary", !open || presenting);
      const onward = index === steps.length - 1 ? "finish" : "next";
      const unanswered = presenting ? "reveal" : "skip";
      this.parts["next-label"].textContent = this.message(session, open ? unanswered : onward);
    }

    /**
     * @param {LessonSession} session
     * @param {LessonStep} step
     * @param {LessonDrawing} drawing
     */
    drawTable(session, step, { animate, presenting }) {
      const { script, twin, attempt, open } = session;
      const sequel = step.task?.choices[attempt.found ?? -1]?.tables;
      const taps = step.task?.kind === "selection" ? Number.POSITIVE_INFINITY : step.task?.taps;
      /** @type {PlaybackElement} */ (this.parts.table).show({
        scenes: (sequel ?? step.tables).map((piece) => script.pieces[piece]),
        marks: sequel ? {} : marksOf(session),
        taps: (open && taps) || 1,
        selected: attempt.selected,
        animate,
        firstPauseMs: sequel ? undefined : FIRST_PAUSE_MS,
        onScene: (left) => {
          // The last table goes with the last story; a step's first table may come before any.
          const [own, other] = [step, twin].map((words) => {
            const stories = storiesOf(words, attempt.found);
            const told = stories.slice(0, Math.max(0, stories.length - left));
            return told.slice(-STORIES_SHOWN).join(" ").trim();
          });
          this.fill("story", inBothLanguages(script, own, other));
          if (presenting) this.fitToProjector();
          // The story of a deal's end is long, and must not push the verdict out of sight.
          else if (sequel && animate) this.parts.feedback.scrollIntoView({ block: "nearest" });
        },
      });
    }

    /** A clicker cannot scroll, so the words shrink until they need not. */
    fitToProjector() {
      const { side, talk, ledger } = this.parts;
      for (const scale of PROJECTOR_TEXT_SCALES) {
        side.style.setProperty("--fit", String(scale));
        const tooWide = ledger && ledger.scrollWidth > ledger.clientWidth + 1;
        if (talk.scrollHeight <= talk.clientHeight + 1 && !tooWide) return;
      }
    }

    /**
     * @param {LessonSession} session
     * @param {LessonStep} step
     */
    drawChoices({ script, twin, attempt }, { task, answers }) {
      const choices = task?.choices ?? [];
      const buttons = choices.map(({ cards }, index) => {
        const label = inBothLanguages(script, answers?.[index].label, twin.answers?.[index].label, "span");
        return cards ? "" : `<button type="button" class="btn" data-choice="${index}">${label}</button>`;
      });
      this.fill("choices", buttons.join(""));
      const list = this.parts.choices;
      const lengths = [...list.querySelectorAll(".own")].map((label) => label.textContent?.length ?? 0);
      const longest = Math.max(0, ...lengths);
      list.dataset.labels = longest > LONG_LABEL ? "long" : longest > SHORT_LABEL ? "medium" : "short";
      list.dataset.count = String(lengths.length);
      const answered = attempt.found !== null;
      for (const button of list.querySelectorAll("button")) {
        const index = Number(button.dataset.choice);
        const { verdict } = choices[index];
        const tried = attempt.tried.includes(index);
        const chosen = index === attempt.found && !(attempt.shown && verdict === "vote");
        const right = chosen || (answered && verdict === "right");
        button.dataset.state = right ? "right" : tried ? "wrong" : answered ? "other" : "open";
        button.setAttribute("aria-pressed", String(chosen || tried));
        button.setAttribute("aria-disabled", String(answered));
      }
    }

    /**
     * @param {LessonSession} session
     * @param {LessonStep} step
     */
    drawFeedback(session, step) {
      const own = this.feedbackOf(session, step, this.#messages);
      const other = this.feedbackOf(session, session.twin, this.#twinMessages);
      this.parts.feedback.className = `notice lesson-feedback ${own.tone ?? ""}`;
      this.fill("feedback", inBothLanguages(session.script, own.html, other.html));
    }

    /**
     * In the language of `words` and `messages`.
     * @param {LessonSession} session
     * @param {LessonWords} words
     * @param {Record<string, string>} messages
     * @returns {{tone?: string, html?: string}}
     */
    feedbackOf({ step, attempt: { feedback, shown } }, { answers, hint }, messages) {
      /** @param {string} name */
      const paragraph = (name) => `<p>${messages[name]}</p>`;
      /** @param {string} name */
      const led = (name, html = "") => `<strong class="verdict">${messages[name]}</strong> ${html}`;
      if (feedback === null || !step?.task) return {};
      if (feedback === "hint") return { html: hint };
      if (feedback === "pick-more") return { html: paragraph(feedback) };
      if (feedback === "missed") return { tone: "bad", html: led("wrong", paragraph(feedback)) };
      const { verdict } = step.task.choices[feedback];
      const reply = answers?.[feedback].feedback;
      if (verdict === "vote") return { html: shown ? reply : led(verdict, reply) };
      if (verdict === "right") return { tone: "good", html: led(shown ? "shown" : verdict, reply) };
      return { tone: "bad", html: led(verdict, reply ?? paragraph("try-again")) };
    }

    /**
     * @param {LessonScript} script
     * @param {LessonStep} step
     */
    drawPlayOn({ pieces }, { game, upto, seat }) {
      const link = this.parts["play-on"];
      if (!link) return;
      link.hidden = game === undefined;
      if (game === undefined) return;
      const address = new URL(pieces[game], location.href);
      address.searchParams.set("upto", String(upto));
      if (seat !== undefined) address.searchParams.set("seat", String(seat));
      link.setAttribute("href", address.href);
    }

    /** @type {LessonView["draw"]} */
    drawEnd(session, { presenting }) {
      const { answers, script } = session;
      const score = answers.score();
      // On a projector the class answers aloud, so there is nothing to count.
      const skipped = presenting ? 0 : answers.unanswered().length;
      const scored = !presenting && score.asked > 0 && Object.keys(answers.given).length > 0;
      const unsolved = !presenting && script.kind === "puzzle" && score.shown > 0;
      const result = unsolved ? "answers-shown" : scored ? "score" : null;
      this.fill("score", result ? this.message(session, result, { ...score }) : "");
      this.fill("skipped", skipped ? this.message(session, "skipped", { count: skipped }) : "");
      this.parts.end.classList.toggle("unfinished", skipped > 0 || unsolved);
    }

    /**
     * What a screen reader should hear of a new step, or of an answer.
     * @type {LessonView["spoken"]}
     */
    spoken({ step, attempt }, part) {
      const stories = part === "text" ? step?.stories : step?.answers?.[attempt.found ?? -1]?.stories;
      const told = Object.assign(document.createElement("p"), {
        innerHTML: stories?.join(" ") ?? "",
      }).textContent;
      const written = this.parts[part].hidden ? "" : this.parts[part].querySelector(".own")?.textContent;
      return (part === "text" ? `${told} ${written}` : `${written} ${told}`).trim();
    }
  };
})();
