// The script that tutor/present/lessons/script.py writes. All its words are HTML, escaped already.
//
// <ct-lesson> takes:
//   data-script          the script, deflated; a new one replaces the lesson in place
//   data-step            the step, counted from 1
//   data-progress="off"  reads and saves no progress
//   data-embedded        on an ancestor: leaves the address alone, takes keys only while focused, and cannot present
// and sends:
//   ct-step      {lesson, step}
//   ct-answer    {lesson, step, choice, verdict, shown}, for every try
//   ct-complete  {lesson, right, asked, shown}, when the last open task is answered, or a lesson without tasks ends

type LessonVerdict = "right" | "wrong" | "illegal" | "vote";

interface LessonChoice {
  verdict: LessonVerdict;
  /** The cards to tap for it; without them it is a button. */
  cards?: string[];
  /** The scenes that follow it, as indexes of `pieces`. */
  tables?: number[];
}

interface LessonTask {
  kind: "move" | "question" | "vote" | "selection";
  /** The right choice that the lesson goes on from. */
  main: number | null;
  /** How many cards make a choice; 0 if all are buttons. */
  taps: number;
  choices: LessonChoice[];
}

/** What a step says in one language. */
interface LessonWords {
  text?: string;
  hint?: string;
  /** The narration of each action. */
  stories?: string[];
  /** One for each choice. */
  answers?: { label?: string; feedback?: string; stories?: string[] }[];
}

interface LessonStep extends LessonWords {
  tables: number[];
  tags?: string[];
  notes?: string;
  /** A rule that it cites is in doubt. */
  doubted?: boolean;
  chart?: string;
  task?: LessonTask;
  ledger?: number;
  /** "Play on from here": the piece with the game's address, the number of actions, and the reader's seat. */
  game?: number;
  upto?: number;
  seat?: number;
}

interface LessonScript {
  title: string;
  kind: "lesson" | "example" | "puzzle" | "drill";
  /** Saved answers belong to one edition. */
  edition: number;
  /** The round of a drill. */
  seed?: number;
  digits: string;
  /** An example may be read from a seat or with open cards. `twin` has the other language. */
  views: { name: string; steps: LessonStep[]; twin: LessonWords[] }[];
  twin: { lang: string; dir: string };
  /** Scenes, ledgers and addresses, which many steps share. */
  pieces: string[];
}

/** What was answered at one step. Choices go by their index. */
interface LessonAnswer {
  tried: number[];
  found: number | null;
  shown: boolean;
}

/** The step as it stands on the screen. */
interface LessonAttempt extends LessonAnswer {
  selected: string[];
  hinted: boolean;
  /** The choice that the feedback is about, or a remark in its place. */
  feedback: number | "hint" | "pick-more" | "missed" | null;
}

interface LessonScore {
  right: number;
  asked: number;
  shown: number;
}

interface LessonAnswerEvent {
  choice: number;
  verdict: LessonVerdict;
  shown: boolean;
}

interface LessonAnswers {
  readonly given: Record<number, LessonAnswer>;
  at(step: number): LessonAnswer;
  unanswered(): number[];
  record(step: number, choice: number, outcome: "found" | "shown" | "tried"): void;
  score(): LessonScore;
}

interface LessonSession {
  readonly script: LessonScript;
  readonly answers: LessonAnswers;
  readonly attempt: LessonAttempt;
  readonly steps: LessonStep[];
  /** From 0. The closing screen comes after the last step, and has no `step`. */
  readonly index: number;
  readonly step: LessonStep | undefined;
  readonly twin: LessonWords;
  /** Whether the step waits for an answer. */
  readonly open: boolean;
  readonly complete: boolean;
  viewIndex: number;
  goTo(index: number): void;
  retry(): void;
  hint(): void;
  select(cards: string[]): void;
  pick(cards: string[]): LessonAnswerEvent | null;
  choose(choice: number): LessonAnswerEvent | null;
  checkSelection(): LessonAnswerEvent | null;
  reveal(): LessonAnswerEvent | null;
  progress(): LessonProgress;
}

interface LessonDrawing {
  presenting: boolean;
  animate?: boolean;
  canUndo?: boolean;
}

interface LessonView {
  readonly parts: Record<string, HTMLElement>;
  drawPlace(session: LessonSession): void;
  draw(session: LessonSession, drawing: LessonDrawing): void;
  spoken(session: LessonSession, part: "text" | "feedback"): string;
}

interface CardTutorApi {
  LessonAnswers: new (steps: LessonStep[], saved?: unknown) => LessonAnswers;
  LessonSession: new (script: LessonScript, saved: LessonProgress | null) => LessonSession;
  LessonView: new (host: HTMLElement) => LessonView;
  unpackLesson(packed: string): Promise<LessonScript>;
}

declare var fflate: {
  unzlibSync(bytes: Uint8Array): Uint8Array;
  unzipSync(
    bytes: Uint8Array,
    options?: { filter(entry: { name: string; originalSize: number }): boolean },
  ): Record<string, Uint8Array<ArrayBuffer>>;
  zipSync(files: Record<string, Uint8Array>, options: { level: number }): Uint8Array<ArrayBuffer>;
};
