// A homework from its link, and a student's answers to it. Storage is read each time, as another tab may write.
(() => {
  const PREFIX = "homework.work.";
  const [MOST_PARTS, MOST_QUESTIONS] = [40, 200];
  // The numbers of a hand-in.
  const [SKIPPED, SHOWN, FIRST_CHOICE] = [0, 1, 2];
  const [RIGHT, WRONG, CORRECTED, OUTCOMES] = [0, 1, 2, 3];

  /** @param {string} key @returns {StoredWork | null} */
  function stored(key) {
    const work = /** @type {StoredWork} */ (CardTutor.store.read(key, 1));
    const hasTexts = [work.link, work.title, work.name].every((text) => typeof text === "string");
    return hasTexts ? { ...work, answers: { ...work.answers } } : null;
  }

  /** @param {string} link @returns {Promise<Assignment>} */
  async function unpack(link) {
    const [, version, packed = ""] = /^(\d+)\.(?:([\w-]+)Z)?/.exec(link) ?? [];
    // The two differ only in a teacher's own lessons, which Python reads.
    if (version && version !== "1" && version !== "2") throw "newer-link";
    /** @type {any} */
    const content = await CardTutor.unpackLesson(packed.replace(/-/g, "+").replace(/_/g, "/"));
    const [id, title, note, parts] = content;
    /** @type {number[]} */
    const counts = parts.map((/** @type {AssignmentPart} */ part) => part[2]);
    const sound =
      counts.length <= MOST_PARTS && counts.every((count) => Number.isInteger(count) && count >= 0);
    if (!/^[0-9a-f]{8}$/.test(id) || !sound || counts.reduce((sum, count) => sum + count) > MOST_QUESTIONS) {
      throw "bad-link";
    }
    return { id, title: String(title), note: String(note), parts };
  }

  /** @implements {Work} */
  class StudentsWork {
    #link;

    /** @param {string} link @param {Assignment} assignment */
    constructor(link, assignment) {
      this.#link = link;
      this.assignment = assignment;
      this.change({});
    }

    /** @returns {StoredWork} */
    blank() {
      const { title, parts } = this.assignment;
      const [device] = crypto.getRandomValues(new Uint16Array(1));
      const own = parts.some((part) => part[3] || `${part[0]}`.startsWith("train-"));
      return { format: 1, link: this.#link, title, own, name: "", device, answers: {} };
    }

    /** @param {Partial<StoredWork>} change */
    change(change) {
      CardTutor.store.set(PREFIX + this.assignment.id, JSON.stringify({ ...this.read(), ...change }));
    }

    read() {
      return stored(PREFIX + this.assignment.id) ?? this.blank();
    }

    /** @param {string} name */
    rename(name) {
      this.change({ name });
    }

    startAnew() {
      for (const part of this.assignment.parts.keys()) CardTutor.progress.write(this.lessonId(part), null);
      this.change(this.blank());
    }

    /**
     * The first answer stands. All that a later one can do is to show that a mistake was put right.
     * @type {Work["record"]}
     */
    record(part, question, { choice, verdict, shown }) {
      const { answers } = this.read();
      const [key, right] = [`${part}.${question}`, verdict === "right" && !shown];
      const before = answers[key] ?? SKIPPED;
      if (before === SKIPPED) {
        answers[key] = shown ? SHOWN : FIRST_CHOICE + choice * OUTCOMES + (right ? RIGHT : WRONG);
      } else if (right && (before - FIRST_CHOICE) % OUTCOMES === WRONG) {
        answers[key] = before - WRONG + CORRECTED;
      }
      this.change({ answers });
    }

    /** @param {number} part */
    recordReading(part) {
      this.change({ answers: { ...this.read().answers, [part]: SHOWN } });
    }

    /** @param {number} part */
    numbers(part) {
      const { answers } = this.read();
      const length = this.assignment.parts[part][2];
      return Array.from({ length }, (_, question) => answers[`${part}.${question}`] ?? SKIPPED);
    }

    /** @param {number} part */
    answered(part) {
      return this.numbers(part).filter((number) => number !== SKIPPED).length;
    }

    /** @param {number} part */
    isDone(part) {
      const questions = this.assignment.parts[part][2];
      return questions ? this.answered(part) === questions : part in this.read().answers;
    }

    /** @param {number} part */
    lessonId(part) {
      return `homework-${this.assignment.id}-${part}`;
    }

    code() {
      const { device, name } = this.read();
      const numbers = this.assignment.parts.flatMap((_, part) => this.numbers(part));
      return CardTutor.handInCode(this.assignment.id, device, name.trim(), numbers);
    }
  }

  CardTutor.homework = {
    open: async (link) => new StudentsWork(link, await unpack(link)),
    saved: () => CardTutor.store.keys().flatMap((key) => (key.startsWith(PREFIX) && stored(key)) || []),
  };
})();
