// What a learner has answered in one lesson. The verdicts themselves come with the script.
CardTutor.Answers = class {
  #tasks;
  // By step: `tried` lists the choices that were refused, `found` the accepted one, `shown` says it was given away.
  #given = {};

  constructor(tasks, saved) {
    this.#tasks = tasks;
    tasks.forEach((task, step) => {
      const { tried, found, shown } = saved?.[step] ?? {};
      const exists = (index) => Number.isInteger(index) && index in task.choices;
      if (!task || !Array.isArray(tried) || !tried.every(exists)) return;
      this.#given[step] = { tried, found: exists(found) && this.#accepts(step, found) ? found : null, shown: shown === true };
    });
  }

  #accepts = (step, choice) => ["right", "vote"].includes(this.#tasks[step].choices[choice].verdict);
  toJSON = () => this.#given;
  at = (step) => this.#given[step] ?? { tried: [], found: null, shown: false };
  open = (step) => Boolean(this.#tasks[step]) && this.at(step).found === null;
  unanswered = () => [...this.#tasks.keys()].filter(this.open);

  // The first try is the one that counts, so trying a step again changes nothing.
  give(step, choice, accepted = this.#accepts(step, choice)) {
    if (!this.open(step)) return;
    const given = (this.#given[step] = this.at(step));
    if (accepted) given.found = choice;
    else if (!given.tried.includes(choice)) given.tried.push(choice);
  }

  giveAway(step, choice) {
    if (this.open(step)) this.#given[step] = { ...this.at(step), found: choice, shown: true };
  }

  score(steps) {
    const marked = steps.filter((step) => this.#tasks[step] && this.#tasks[step].kind !== "vote");
    const clean = ({ tried, found, shown }) => found !== null && !shown && !tried.length;
    return { right: marked.map(this.at).filter(clean).length, asked: marked.length };
  }
};
