// Draws one moment of a lesson into the parts of templates/lessons/player.html. All HTML comes escaped from the script.
CardTutor.LessonView = class {
  #script; #words; #written = new WeakMap();

  constructor(host, script) {
    this.#script = script;
    this.#words = JSON.parse(host.dataset.words);
    this.parts = Object.fromEntries([...host.querySelectorAll("[data-part]")].map((part) => [part.dataset.part, part]));
  }

  say = (name, numbers) => CardTutor.progress.fill(this.#words[name], this.#script.digits, numbers);

  #fill(name, html = "") {
    const part = this.parts[name];
    if (!part) return;
    if (this.#written.get(part) !== html) part.innerHTML = html;
    this.#written.set(part, html);
    part.hidden = !html;
  }

  #both(own, twin) {
    const { lang, dir } = this.#script.twin;
    const other = twin && twin !== own ? `<div data-twin lang="${lang}" dir="${dir}">${twin}</div>` : "";
    return own ? `<div class="pair"><div class="own">${own}</div>${other}</div>` : "";
  }

  place(index, count) {
    const { place, count: counter, back, end, stage, side, next } = this.parts;
    const over = index === count;
    // Before anything changes, or the browser would have to lay the page out twice.
    this.parts.talk.scrollTop = 0;
    counter.textContent = this.say("step", { step: Math.min(index + 1, count), steps: count });
    place.value = index + 1;
    place.setAttribute("aria-valuetext", counter.textContent);
    place.style.setProperty("--share", index / count);
    back.setAttribute("aria-disabled", index === 0);
    end.hidden = !over;
    stage.hidden = side.hidden = next.hidden = over;
    for (const name of ["hint", "reveal", "again", "check"]) if (over) this.parts[name].hidden = true;
  }

  end(score, skipped) {
    this.#fill("score", score.asked ? this.say("score", score) : "");
    this.#fill("skipped", skipped ? this.say("skipped", { count: skipped }) : "");
    this.parts.end.classList.toggle("unfinished", skipped > 0);
  }

  // The table and the narration, which move on by themselves while actions are played.
  table(piece, marks, stories, twinStories) {
    const { table } = this.parts;
    table.dataset.marks = JSON.stringify(marks);
    table.dataset.scene = this.#script.pieces[piece];
    this.#fill("story", this.#both(stories.join(" ").trim(), twinStories.join(" ").trim()));
    this.#fit();
  }

  #fit() {
    const { talk, ledger } = this.parts;
    if (!CardTutor.presenting()) return;
    const spills = () => talk.scrollHeight > talk.clientHeight + 1 || ledger?.scrollWidth > ledger?.clientWidth + 1;
    for (const size of [1, 0.9, 0.82, 0.75, 0.68]) {
      talk.parentElement.style.setProperty("--fit", size);
      if (!spills()) break;
    }
  }

  step(step, twin, now, { last, presenting }) {
    const { parts } = this;
    const open = Boolean(step.task) && now.found === null;
    this.#fill("text", this.#both(step.text, twin.text));
    for (const tag of parts.tags.children) tag.hidden = !step.tags?.includes(tag.dataset.tag);
    parts.tags.hidden = !parts.tags.querySelector(":not([hidden])");
    parts.tags.parentElement.hidden = parts.tags.hidden && !step.text;
    // A rule's title often is the answer, so it waits, unless the rule is taught with a doubt attached.
    const doubted = step.notes?.includes("badge") && !step.tags?.includes("quiz");
    this.#fill("notes", open && !doubted ? "" : step.notes);
    this.#fill("ledger", this.#script.pieces[step.ledger]);
    this.#fill("chart", open ? "" : step.chart);
    parts.table.hidden = !parts.chart.hidden;
    this.#choices(step, twin, now);
    this.#feedback(step, twin, now);
    if (parts["play-on"]) this.#playOn(step);

    const vote = step.task?.kind === "vote";
    const checking = open && now.selected.length > 0 && step.task.kind === "selection";
    parts.hint.hidden = !open || !step.hint || now.hinted;
    parts.reveal.hidden = !open || vote || presenting || !parts.hint.hidden;
    parts.again.hidden = open || !(step.task || step.tables.length > 1);
    parts.check.hidden = !checking;
    parts.next.hidden = checking && !presenting;
    parts.next.classList.toggle("primary", !open || presenting);
    parts.next.firstChild.textContent = this.say(open ? (presenting ? "reveal" : "skip") : last ? "finish" : "next");
    parts.side.classList.toggle("answered", Boolean(step.task) && !open);
    parts.side.classList.toggle("moved", step.task?.kind === "move" && !open);
  }

  #playOn(step) {
    const link = this.parts["play-on"];
    link.hidden = step.game === undefined;
    if (link.hidden) return;
    const address = new URL(this.#script.pieces[step.game], location.href);
    address.searchParams.set("upto", step.upto);
    link.href = address;
  }

  #choices({ task, answers }, twin, now) {
    const buttons = (task?.choices ?? []).map((choice, index) => {
      if (choice.cards) return "";
      return `<button type="button" class="btn" data-choice="${index}">${this.#both(answers[index].label, twin.answers[index].label)}</button>`;
    });
    this.#fill("choices", buttons.join("").replace(/<(\/?)div/g, "<$1span"));
    const { choices } = this.parts;
    const longest = Math.max(...[...choices.querySelectorAll(".own")].map((label) => label.textContent.length));
    choices.classList.toggle("long", longest > 16);
    choices.classList.toggle("short", longest < 7);
    for (const button of choices.children) {
      const index = Number(button.dataset.choice);
      const { verdict } = task.choices[index];
      const chosen = index === now.found && !(now.shown && verdict === "vote");
      const accepted = chosen || (now.found !== null && verdict === "right");
      button.dataset.state = accepted ? "right" : now.tried.includes(index) ? "wrong" : now.found === null ? "open" : "other";
      button.setAttribute("aria-pressed", chosen || now.tried.includes(index));
      button.setAttribute("aria-disabled", now.found !== null);
    }
  }

  #feedback({ task, answers, hint }, twin, now) {
    let [tone, lead, own, other] = ["", "", "", ""];
    if (now.said === "hint") [own, other] = [hint, twin.hint];
    else if (now.said === "pick-more") own = `<p>${this.say("pick-more")}</p>`;
    else if (now.said === "missed") [tone, lead, own] = ["bad", this.say("wrong"), `<p>${this.say("missed")}</p>`];
    else if (now.said !== null) {
      const { verdict } = task.choices[now.said];
      tone = { right: "good", vote: "" }[verdict] ?? "bad";
      lead = !now.shown ? this.say(verdict) : verdict === "vote" ? "" : this.say("shown");
      own = answers[now.said].feedback ?? (tone === "bad" ? `<p>${this.say("try-again")}</p>` : "");
      other = twin.answers[now.said].feedback;
    }
    this.parts.feedback.className = `notice lesson-feedback ${tone}`;
    this.#fill("feedback", this.#both((lead && `<strong class="verdict">${lead}</strong> `) + own, other));
  }

  // What a screen reader should hear of these parts.
  spoken = (...names) =>
    names.map((name) => (this.parts[name].hidden ? "" : this.parts[name].querySelector(".own")?.textContent)).join(" ").trim();
};
