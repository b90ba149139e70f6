/** The lesson's name, its edition, how many questions it has, and a teacher's own course file. */
type AssignmentPart = [name: string, edition: number, questions: number, source?: string];

interface Assignment {
  id: string;
  title: string;
  note: string;
  parts: AssignmentPart[];
}

/** As stored under `homework.work.<id>`. */
interface StoredWork {
  format: 1;
  link: string;
  title: string;
  own: boolean;
  name: string;
  device: number;
  /** By "part.question", both from 0: the numbers of a hand-in. "part" alone is a part that was read. */
  answers: Record<string, number>;
}

interface Work {
  readonly assignment: Assignment;
  read(): StoredWork;
  rename(name: string): void;
  startAnew(): void;
  record(part: number, question: number, answer: LessonAnswerEvent): void;
  recordReading(part: number): void;
  answered(part: number): number;
  isDone(part: number): boolean;
  /** The name under which the player keeps its own progress. */
  lessonId(part: number): string;
  code(): string;
}

interface CardTutorApi {
  homework: {
    /** Rejects with the name of a message. */
    open(link: string): Promise<Work>;
    saved(): StoredWork[];
  };
  homeworkFiles: {
    /** With all that it has loaded, and will load. `plainPage` is kept in its place, if given. */
    keepPage(plainPage?: string): void;
    /** Keeps the markup of a homework's own lessons, or gives what was kept if there is none. */
    ownLessons(id: string, drawn: string): Promise<string>;
    /** From the host, or else as it last came from there. */
    fetch(address: string): Promise<Response>;
  };
  handInCode(id: string, device: number, name: string, numbers: number[]): string;
}
