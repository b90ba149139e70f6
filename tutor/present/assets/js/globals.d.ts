// What site.js, store.js and taps.js offer to every script. Others add their members in a .d.ts beside them.
type StoreChanges = Record<string, string | null>;
// biome-ignore lint/suspicious/noExplicitAny: as from JSON.parse; each reader checks what it uses
type StoredFields = Record<string, any>;

interface CardTutorApi {
  /** The address of a path inside the assets folder. A host without such a folder replaces it. */
  asset(path: string): string | Promise<string>;
  /** Loads a script or a style sheet once, trying again until it arrives. */
  load(path: string): Promise<unknown>;
  /** Names files that are here already, as part of a joined one. */
  bundled(paths: string[]): void;
  store: {
    get(key: string): string | null;
    set(key: string, text: string | null): boolean;
    /** Whole or not at all. What does not fit lives on in this tab, unless `hold` is false. */
    write(changes: StoreChanges, options?: { hold?: boolean }): boolean;
    keys(): string[];
    /** An entry's fields. There are none if it is damaged, or not of the `format` asked for. */
    fieldsOf(text: string | null | undefined, format?: number): StoredFields;
    read(key: string, format?: number): StoredFields;
    /** Session storage, which outlives a reload. Where it is blocked, nothing is kept. */
    inTab: {
      read(key: string, format?: number): StoredFields;
      keep(key: string, fields: StoredFields | null): void;
    };
  };
  /** A text that the frame carries as a data attribute of `#main`. */
  word(name: string): string;
  /** With Persian and Arabic digits as 0 to 9. */
  latinDigits(text: string): string;
  announce(text: string | undefined): void;
  clearLog(): void;
  toast(text: string | undefined, milliseconds?: number): HTMLElement;
  /** Shows, or with null removes, a bar above the page. */
  notice(kind: string, text: string | null, root?: Element): void;
  setAddress(changes: Record<string, string | number | null | undefined>): void;
  replaceAddress(address: URL): void;
}

declare var CardTutor: CardTutorApi;
