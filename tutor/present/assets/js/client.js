// A page's client: shows a screen in a root element, over any line. docs/architecture.md has the protocol.
CardTutor.connect = (root, line, options) => {
  const REFUSAL_MS = 6000;
  const MOST_REFUSALS = 3;
  /** Those on show. @type {Set<string>} */
  const refusals = new Set();
  const listening = new AbortController();
  const { signal } = listening;
  const place = options.owns ? CardTutor.addressBar(root, options, leave) : placeInMemory();
  const unsentKey = () => `unsent.${root.id} ${location.href}`;
  const resumed = takeUnsent();
  const outbox = CardTutor.outbox({ page: () => place.page, visit, receive, offline }, resumed);
  const lastId = () => outbox.state.seen + outbox.state.acts.length;
  const inputs = CardTutor.inputs(root, lastId);
  const acts = CardTutor.listenForActs(root, inputs, send, signal);
  /** The last act whose answer is on show. */
  let shown = outbox.state.seen;
  /** Nothing on show is kept: at "first" it is a placeholder, at "next" the page that is being left. */
  let arriving = /** @type {"first" | "next" | null} */ (options.first ? null : "first");
  /** The way to another page, taken once every act on this one is acknowledged. @type {(() => void) | null} */
  let departure = null;
  /** Replies that wait for their scripts. @type {HostReply[]} */
  let unpainted = [];
  let viewer = options.first?.viewer ?? "";
  let [viewerSince, handedOverAt, lastBeforeRefusal] = [0, 0, 0];
  /** @type {Element | null} */
  let revealed = root.querySelector("[data-into-view]");
  let [ticker, refusalTimer, tickIsDue, stale] = [0, 0, false, false];

  /** @returns {Place} */
  function placeInMemory() {
    let params = options.params ?? {};
    return {
      page: options.page,
      params: () => params,
      fragment: () => "",
      write({ address, lang, dir }) {
        if (lang && lang !== root.lang) Object.assign(root, { lang, dir });
        if (address) params = { ...address, lang: lang ?? "" };
      },
    };
  }

  /** @param {string | null} key */
  function isOurs(key) {
    const keys = options.keys ?? options.pages?.[place.page] ?? [];
    return keys.some((ours) => (ours.endsWith("*") ? key?.startsWith(ours.slice(0, -1)) : key === ours));
  }

  /** @returns {ScreenVisit} */
  function visit() {
    const stored = CardTutor.store.keys().filter(isOurs);
    return {
      params: place.params(),
      fragment: place.fragment(),
      folder: new URL("./", location.href).href,
      languages: [...(options.owns ? [document.documentElement.lang] : []), ...navigator.languages],
      stored: Object.fromEntries(stored.map((key) => [key, CardTutor.store.get(key) ?? ""])),
    };
  }

  const showBusy = () => root.setAttribute("data-busy", String(outbox.waiting || unpainted.length > 0));

  /** @param {boolean} is */
  function offline(is) {
    const words = root.querySelector("[data-offline]") ?? root.closest("[data-offline]");
    CardTutor.notice("offline", is ? (words?.getAttribute("data-offline") ?? null) : null, root);
    if (is) addEventListener("beforeunload", askToStay, { signal });
    else removeEventListener("beforeunload", askToStay);
    if (is) root.dispatchEvent(new CustomEvent("ct-offline", { bubbles: true }));
  }

  /** Unsent acts outlive a reload, but not their tab. @param {BeforeUnloadEvent} event */
  function askToStay(event) {
    if (!outbox.state.acts.some(({ name }) => name !== "tick")) return;
    event.preventDefault();
    event.returnValue = true;
  }

  /** @param {(id: number) => ActDraft} make */
  function send(make) {
    const act = make(lastId() + 1);
    if (options.intercept?.(act)) return 0;
    // Taps on a page that is being left are not for the next one. In an outage it may stay for long.
    if (arriving === "next" && !departure) {
      showRefusal(CardTutor.word("outdated"), lastId());
      return 0;
    }
    const id = outbox.add(act, shown);
    showBusy();
    return id;
  }

  /** @param {() => void} open */
  function leave(open) {
    acts.flush();
    clearTimeout(ticker);
    departure = open;
    root.setAttribute("data-leaving", "");
    depart();
  }

  function depart() {
    if (!departure || outbox.state.acts.length || (unpainted.length && arriving !== "next")) return;
    departure();
    [departure, arriving, unpainted] = [null, "next", []];
    reopen();
  }

  function reopen() {
    clearTimeout(ticker);
    [stale, tickIsDue] = [false, false];
    outbox.reopen();
    showBusy();
  }

  /** What a reopening builds on is kept at once. Painting may have to wait. @param {HostReply} reply */
  async function receive(reply) {
    const whenFull = reply.effects?.find((effect) => effect.whenFull)?.whenFull;
    if (reply.store && !CardTutor.store.write(reply.store, { hold: !whenFull }) && whenFull) {
      reopen();
      send(() => ({ name: whenFull }));
      return;
    }
    if (reply.view) place.write(reply.view);
    unpainted.push(reply);
    const { styles = [], scripts = [] } = reply.view ?? {};
    await Promise.allSettled([...styles, ...scripts].map(CardTutor.load));
    if (!unpainted.includes(reply) || signal.aborted) return;
    const due = unpainted.splice(0, unpainted.indexOf(reply) + 1);
    const latest = due.filter(({ view }) => view).pop();
    if (latest?.view) paint(latest.view, latest.ack);
    acts.mark(reply.ack);
    for (const effect of due.flatMap(({ effects }) => effects ?? [])) {
      // What was said on the way to a hand-over was for the viewer before it.
      carryOut(effect, effect.id >= viewerSince);
    }
    depart();
    showBusy();
    root.dispatchEvent(new CustomEvent("ct-painted", { bubbles: true }));
  }

  /** @param {ScreenView} view @param {number} ack */
  function paint(view, ack) {
    if (viewer && view.viewer !== viewer) {
      clearRefusals();
      handedOverAt = ack;
    }
    if ((view.viewer ?? "") !== viewer || arriving) {
      CardTutor.clearLog();
      [viewer, viewerSince] = [view.viewer ?? "", ack];
    }
    if (!departure) root.removeAttribute("data-leaving");
    const guide = watchFocus();
    CardTutor.paint(root, view.html ?? "", inputs, ack, arriving !== null);
    shown = ack;
    if (options.owns) CardTutor.setAddress({});
    if (arriving === "next") place.arrive?.();
    // `data-into-view` marks what the person must see when it first appears.
    const news = root.querySelector("[data-into-view]");
    if (!arriving) guide(news === revealed ? null : news);
    [revealed, arriving] = [news, null];
    scheduleTick(view);
  }

  /** Returns what, after painting, shows the news and keeps a keyboard's focus in sight.
   * @returns {(news: Element | null) => void} */
  function watchFocus() {
    const before = document.activeElement;
    const byKeyboard = CSS.supports("selector(:focus-visible)") && before?.matches(":focus-visible");
    const asked = before?.matches("[data-pending]");
    return (news) => {
      // A button inside the news, such as Next, keeps the focus so that it can be pressed again.
      const isInside = news?.contains(document.activeElement);
      if (asked && !isInside && news instanceof HTMLElement && news.matches("[data-focus]")) {
        news.focus({ preventScroll: true });
      }
      const heir = document.activeElement;
      // Arrow keys choose each option that they pass, so the choice may not be made yet.
      const choosing = byKeyboard && heir?.matches("[type=radio]");
      if (!choosing) news?.scrollIntoView({ block: "nearest" });
      // The answer may push the pressed button off the screen.
      const mayBeAway = heir === before ? asked && heir?.matches("button") : heir?.matches("[data-focus]");
      if (byKeyboard && mayBeAway && !news) heir?.scrollIntoView({ block: "nearest" });
    };
  }

  /** @param {ActEffect} effect @param {boolean} aloud */
  function carryOut({ id, announce, refusal, download }, aloud) {
    if (aloud) CardTutor.announce(announce);
    if (refusal && id >= handedOverAt) showRefusal(refusal, id);
    if (!download) return;
    const content =
      download.text ?? Uint8Array.from(atob(download.base64 ?? ""), (byte) => byte.charCodeAt(0));
    CardTutor.download(download.name, new Blob([content], { type: download.mime }));
  }

  /** After an outage several may come at once, and none hides another that the person has not acted on.
   * @param {string} text @param {number} id */
  function showRefusal(text, id) {
    if (id > lastBeforeRefusal) refusals.clear();
    lastBeforeRefusal = lastId();
    const all = [...refusals.add(text)].slice(-MOST_REFUSALS);
    CardTutor.notice("refusal", all.join(" "), root);
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(clearRefusals, REFUSAL_MS * all.length);
  }

  function clearRefusals() {
    refusals.clear();
    CardTutor.notice("refusal", null);
  }

  /** @param {ScreenView} view */
  function scheduleTick(view) {
    clearTimeout(ticker);
    tickIsDue = false;
    if (typeof view.tick === "number") ticker = setTimeout(tick, view.tick);
  }

  // A hidden tab does not play on: another one may have the same game open.
  function tick() {
    tickIsDue = document.hidden;
    if (!tickIsDue && !stale && !outbox.waiting && !departure) send(() => ({ name: "tick" }));
  }

  // Another tab changed what this one shows: catch up before anything is built on the old state.
  function catchUp() {
    if (document.hidden) acts.flush();
    else if (stale) reopen();
    else if (tickIsDue) tick();
    else outbox.retry();
  }

  /** Acts that had no answer when this address was reloaded or left. @returns {OutboxState | undefined} */
  function takeUnsent() {
    const { state } = CardTutor.store.inTab.read(unsentKey(), 1);
    CardTutor.store.inTab.keep(unsentKey(), null);
    return state;
  }

  function keepUnsent() {
    acts.flush();
    if (!outbox.state.acts.some(({ name }) => name !== "tick") || departure) return outbox.leave();
    CardTutor.store.inTab.keep(unsentKey(), { format: 1, state: outbox.state });
  }

  /** @param {StorageEvent} event */
  function onStorage({ key }) {
    if (!isOurs(key) || stale) return;
    stale = true;
    // The other tab may be in the middle of writing several keys.
    setTimeout(catchUp, 50);
  }

  addEventListener("storage", onStorage, { signal });
  addEventListener("online", outbox.retry, { signal });
  addEventListener("pagehide", keepUnsent, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && takeUnsent(), { signal });
  document.addEventListener("visibilitychange", catchUp, { signal });

  outbox.addLine(line);
  if (options.first) {
    place.write(options.first);
    scheduleTick(options.first);
  }
  if (!options.first || resumed || CardTutor.store.keys().some(isOurs)) reopen();
  acts.catchUp();
  showBusy();

  return {
    tab: outbox.state.tab,
    get page() {
      return place.page;
    },
    get params() {
      return place.params();
    },
    send(act) {
      acts.flush();
      send(() => act);
    },
    reopen,
    addLine: outbox.addLine,
    removeLine: outbox.removeLine,
    close() {
      outbox.leave();
      outbox.close();
      listening.abort();
      clearTimeout(ticker);
      offline(false);
    },
  };
};
