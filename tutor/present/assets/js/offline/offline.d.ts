// The offline copy and the browser host. tutor/hosts/browser writes what these describe.

/** A fingerprint and a size in bytes. */
type FileFacts = [string, number];

/** offline.json. */
interface Listing {
  format: number;
  edition: string;
  files: Record<string, FileFacts>;
  /** The folder that only a whole copy has. */
  runtime: string;
  /** The pages that run in the browser host. */
  running: string[];
  /** The pages that only say that they need the server. */
  serversOwn?: string[];
}

/** A listing whose files are all saved: with the runtime's if it is `whole`. */
interface Edition extends Listing {
  whole: boolean;
}

interface SavedEditions {
  /** Someone has asked for the runtime too. */
  wanted?: boolean;
  current?: Edition;
  /** It waits until no game is open. */
  next?: Edition;
  /** The first one, while only some of its files are here. They answer when the host cannot. */
  begun?: Edition;
}

interface CopyStatus {
  state: "none" | "saving" | "paused" | "full" | "saved";
  done: number;
  size: number;
}

/** Files kept under their fingerprints, so that one that has not changed is never fetched again. */
interface SavedFiles {
  find(name: string): Promise<Response | undefined>;
  keep(name: string, content: Blob | string): Promise<void>;
  /** From the store, or else from the network. With `mustKeep`, it fails if there is no room. */
  get(path: string, facts: FileFacts, progress: (bytes: number) => void, mustKeep?: boolean): Promise<Blob>;
  /** Drops every file whose fingerprint is not among these. */
  keepOnly(prints: Set<string>): Promise<void>;
}

interface Editions {
  read(): Promise<SavedEditions>;
  /** Saves the host's edition. Asking again while it runs is harmless. */
  save(whole: boolean, lang: string): Promise<void>;
  status(): Promise<CopyStatus>;
  takeUpNext(): Promise<void>;
}

/** runtime/runtime.json. */
interface RuntimePlan {
  files: Record<string, FileFacts>;
  /** Python's files that are fetched when first read: each one's address, fingerprint and size. */
  later: Record<string, [string, string, number]>;
  lock: object;
  pages: string[];
  settings: object;
}

type RuntimeState = "loading" | "cut" | "starting" | "ready" | "needs-web" | "needs-wasm" | "failed";

interface RuntimeNews {
  state?: RuntimeState;
  /** How much has been downloaded, from 0 to 1. */
  share?: number;
  reply?: string;
  fault?: string;
  /** The pages that it can run. */
  pages?: string[];
}

interface PythonLine extends HostLine {
  readonly state: RuntimeState | undefined;
  start(): void;
  /** Known once it is ready. */
  runs(page: string): boolean;
}

interface PagePlan {
  page: string;
  /** The parameters that the file's name stands for. */
  params: Record<string, string>;
  /** False for the live site's copy. */
  static: boolean;
  /** The document holds the page as it opens with `params`. */
  whole: boolean;
  pages: Record<string, string[]>;
  /** The pages that have one file each. */
  running: string[];
  /** By game. The one under "" is in the document already. */
  previews: Record<string, { html: string | null; assets: string[] }>;
  /** Python starts only when a control is used. */
  lazy?: boolean;
  /** Where to go if Python cannot run. */
  instead?: string;
}

interface Previews {
  /** Puts the best guess at the page into the root. False if there is none. */
  show(): Promise<boolean>;
  remember(reply: HostReply): void;
}

interface CardTutorApi {
  /** `folder` is the address of the site or the copy that has the runtime. */
  pythonLine(folder: string, tell: (state: RuntimeState, share: number) => void): PythonLine;
  previews(root: HTMLElement, plan: PagePlan): Previews;
  copy: {
    /** The address of the folder that is copied. */
    readonly folder: string;
    readonly possible: boolean;
    /** The browser has what Pyodide needs. */
    readonly canRun: boolean;
    status?: CopyStatus;
    /** Saves the pages, or with `whole` everything. The document gets `ct-copy` as `status` changes. */
    save(whole: boolean): Promise<void>;
  };
}

declare var savedFiles: (folder: string) => SavedFiles;
declare var editions: (folder: string, files: SavedFiles, changed: () => void) => Editions;
/** Where the copy's files are, from the service worker: "" on the static site. */
declare const FOLDER: string;

/** What is used of Emscripten's file system. */
interface Disk {
  analyzePath(path: string): { exists: boolean };
  create(path: string, mode: number): object;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  writeFile(path: string, text: string): void;
  readFile(path: string): Uint8Array;
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
  ErrnoError: new (code: number) => Error;
}
