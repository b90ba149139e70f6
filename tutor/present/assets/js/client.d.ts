// The page protocol. tutor/hosts/messages.py reads a Message, and tutor/hosts/conversation.py writes a Reply.

interface ActDraft {
  name: string;
  value?: string;
  /** The whole form. */
  fields?: Record<string, string>;
  /** The form's id, or else its `data-do`. */
  form?: string;
  /** The fields that the person changed. The others are only what the page showed. */
  own?: string[];
  move?: string;
  /** In base64. */
  file?: string;
}

interface NumberedAct extends ActDraft {
  /** Counts up in a tab, and is never used twice. */
  id: number;
  /** The last act whose answer was on show when this one was made. */
  seen: number;
}

interface ScreenVisit {
  params: Record<string, string>;
  fragment: string;
  folder: string;
  languages: readonly string[];
  stored: Record<string, string>;
}

/** It may be lost, repeated or overtaken, so it carries every act that has not been acknowledged. */
interface ClientMessage {
  tab: string;
  /** Counts the times that this tab opened a screen. */
  opening: number;
  page: string;
  /** The highest `ack` received. */
  seen: number;
  /** Sent until this opening has had a reply. */
  visit?: ScreenVisit;
  acts: NumberedAct[];
  closing?: boolean;
}

interface ScreenView {
  html?: string;
  title?: string;
  lang?: string;
  dir?: string;
  styles?: string[];
  scripts?: string[];
  address?: Record<string, string> | null;
  tick?: number | null;
  viewer?: string;
}

interface ActEffect {
  id: number;
  announce?: string;
  refusal?: string;
  /** The act to send, to a reopened screen, if `store` does not fit. */
  whenFull?: string;
  download?: { name: string; mime: string; text?: string; base64?: string };
}

/** An answer or a push. `store` and `effects` cover every act after the message's `seen`. */
interface HostReply {
  /** The last act of this tab that it takes into account. */
  ack: number;
  opening?: number;
  /** Orders replies that have the same `ack`. */
  serial?: number;
  view?: ScreenView;
  store?: StoreChanges;
  effects?: ActEffect[];
  /** The host does not know this opening. */
  lost?: boolean;
}

interface LinePort {
  receive(reply: HostReply): void;
  down(is: boolean): void;
}

/** All that a host supplies. It need not retry or keep order. */
interface HostLine {
  /** Rejects if it failed (with a RangeError if too large). With no reply to resolve with, it calls the port later. */
  send(message: ClientMessage): Promise<HostReply | undefined>;
  ready?(): boolean;
  listen?(port: LinePort): void;
  /** Sends a last message from a page that is going away. */
  leave?(message: ClientMessage): void;
  /** Lines to the same host share its conversations. */
  host?: string;
}

interface OutboxOwner {
  page(): string;
  visit(): ScreenVisit;
  /** Called in order, with each effect once. */
  receive(reply: HostReply): void;
  offline(is: boolean): void;
}

interface OutboxState {
  tab: string;
  opening: number;
  seen: number;
  acts: NumberedAct[];
}

interface Outbox {
  readonly state: OutboxState;
  /** Something is waiting for its reply. */
  readonly waiting: boolean;
  add(act: ActDraft, seen: number): number;
  reopen(): void;
  addLine(line: HostLine, options?: { last?: boolean }): void;
  removeLine(line: HostLine): void;
  retry(): void;
  /** Tells the host that it may forget this tab. */
  leave(): void;
  close(): void;
}

type FormField = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Knows which fields and folds are the person's, and keeps them so. */
interface Inputs {
  edit(field: FormField): void;
  /** A live field whose change has not been sent. */
  unsent(): FormField | undefined;
  /** Returns a way to find the same field after a morph. */
  findAgain(element: Element): () => FormField | null;
  /** The form as part of the act with this number. `typedIn` is the field whose typing it reports. */
  take(source: Element, id: number, typedIn?: FormField): Pick<ActDraft, "fields" | "form" | "own">;
  reset(form: HTMLFormElement): void;
  /** Changes new content to agree with what is the person's, and returns what to do after the morph. */
  keepIn(fresh: DocumentFragment, ack: number): () => void;
  forget(): void;
}

interface ActListener {
  /** Sends what has been typed and is still waiting for a pause. */
  flush(): void;
  /** Sends what was typed or chosen before the scripts arrived. */
  catchUp(): void;
  /** Marks the controls whose acts come after `ack`. */
  mark(ack: number): void;
}

interface ClientOptions {
  page: string;
  /** The keys of the storage that the page opens with. One that ends in `*` is a prefix. */
  keys?: string[];
  /** Those of every page that links may lead to. */
  pages?: Record<string, string[]>;
  /** Where a client that does not own the address starts. */
  params?: Record<string, string>;
  /** The view that the root holds already. */
  first?: ScreenView | null;
  /** The address, the title and the history are this client's. */
  owns?: boolean;
  /** For a site of files: the page at an address, and the parameters that its file's name stands for. */
  locate?(address: URL): { page: string; params: Record<string, string> } | undefined;
  /** Returns true for an act that is for the browser alone. */
  intercept?(act: ActDraft): boolean;
}

/** Where a client is: in the address bar, or in memory. */
interface Place {
  page: string;
  params(): Record<string, string>;
  fragment(): string;
  write(view: ScreenView): void;
  /** Called when a page has been painted for the first time. */
  arrive?(): void;
}

interface PageClient {
  readonly tab: string;
  readonly page: string;
  readonly params: Record<string, string>;
  send(act: ActDraft): void;
  reopen(): void;
  addLine: Outbox["addLine"];
  removeLine: Outbox["removeLine"];
  close(): void;
}

interface CardTutorApi {
  connect(root: HTMLElement, line: HostLine, options: ClientOptions): PageClient;
  httpLine(address: string, options?: { headers?: Record<string, string> }): HostLine;
  /** The client of the site's own document. */
  client?: PageClient;
  download(name: string, file: Blob): void;
  outbox(owner: OutboxOwner, resumed?: OutboxState): Outbox;
  inputs(root: HTMLElement, lastId: () => number): Inputs;
  paint(root: HTMLElement, html: string, inputs: Inputs, ack: number, afresh: boolean): void;
  listenForActs(
    root: HTMLElement,
    inputs: Inputs,
    send: (make: (id: number) => ActDraft) => number,
    signal: AbortSignal,
  ): ActListener;
  addressBar(root: HTMLElement, options: ClientOptions, leave: (open: () => void) => void): Place;
}

/** Set before the scripts run, it is the only line of the site's own document. */
declare var CardTutorLine: HostLine | undefined;
declare var Idiomorph: { morph(old: Element, fresh: Node, options: object): void };
