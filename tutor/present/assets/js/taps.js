// A tap belongs to the screen that the person saw. After one, a clear shield covers that spot for a moment,
// so that a second tap reaches neither the same button again nor whatever has taken its place.
(() => {
  if (document.querySelector(".tap-shield")) return;
  const GUARD_MS = 600;
  const FINGER_PX = 12;
  const CONTROL = "button, a[href], [role=button], input, select, textarea, summary, label";
  const shield = Object.assign(document.createElement("div"), { className: "tap-shield", hidden: true });
  document.body.append(shield);
  /** @type {{x: number, y: number, at: number, box: DOMRect, kind: unknown, look: string} | null} */
  let tap = null;
  let [lowering, until, madeAt] = [0, 0, 0];
  let covered = { left: 0, top: 0, right: 0, bottom: 0 };

  /** Controls of one kind may be tapped in quick succession. Other buttons have no kind.
   * @param {Element} control @returns {unknown} */
  function kindOf(control) {
    const field = control instanceof HTMLLabelElement ? control.control : control;
    if (field?.matches("input, select, textarea, summary")) return field.getAttribute("name") ?? field;
    const zone = control.closest("[data-repeat]");
    return zone && (control.closest("[data-do]:not(form)")?.getAttribute("data-do") ?? (zone.id || zone));
  }

  /** @param {Element} control */
  const lookOf = (control) =>
    `${control.closest("[data-move]")?.getAttribute("data-move")} ${control.textContent}`;

  /** @param {NonNullable<typeof tap>} spot @param {number} since */
  function raise({ x, y, box }, since) {
    const [left, top] = [Math.min(box.left, x - FINGER_PX), Math.min(box.top, y - FINGER_PX)];
    const [right, bottom] = [Math.max(box.right, x + FINGER_PX), Math.max(box.bottom, y + FINGER_PX)];
    shield.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
    shield.hidden = false;
    covered = { left, top, right, bottom };
    until = since + GUARD_MS;
    lowerAt(until);
  }

  /** @param {number} time */
  function lowerAt(time) {
    clearTimeout(lowering);
    lowering = setTimeout(() => shield.toggleAttribute("hidden", true), time - performance.now());
  }

  /** Raises the shield if something else has come under the finger. */
  function watch() {
    if (!tap) return;
    const under = document.elementsFromPoint(tap.x, tap.y).find((element) => element !== shield);
    const control = under?.closest(CONTROL);
    if (!control || (tap.kind ? kindOf(control) === tap.kind : lookOf(control) === tap.look)) return;
    raise(tap, performance.now());
    tap = null;
  }

  function watchEachFrame() {
    if (!tap?.kind || performance.now() - tap.at > GUARD_MS) return;
    watch();
    requestAnimationFrame(watchEachFrame);
  }

  /** A busy phone may hand over a tap only after the shield has gone. @param {MouseEvent} click */
  function wasMadeOnShield({ clientX: x, clientY: y, timeStamp, detail }) {
    const within = x >= covered.left && x <= covered.right && y >= covered.top && y <= covered.bottom;
    // Events are compared only with events: WebKit may stamp them by another clock than `performance`.
    const soon = madeAt > 0 && timeStamp > madeAt && timeStamp < madeAt + GUARD_MS;
    return shield.isConnected && shield.hidden && detail > 0 && soon && within;
  }

  addEventListener(
    "click",
    (event) => {
      if (event.target === shield || wasMadeOnShield(event)) {
        lowerAt(until);
        event.preventDefault();
        return event.stopImmediatePropagation();
      }
      const control = event.target instanceof Element && event.target.closest(CONTROL);
      // A key or a clicker has no place to be mistaken about.
      if (!control || !event.detail || !event.isTrusted) return;
      const [x, y, at] = [event.clientX, event.clientY, performance.now()];
      tap = { x, y, at, box: control.getBoundingClientRect(), kind: kindOf(control), look: lookOf(control) };
      madeAt = tap.kind ? 0 : event.timeStamp;
      if (tap.kind) requestAnimationFrame(watchEachFrame);
      else raise(tap, at);
    },
    true,
  );
  // A finger that came down in time may lift too late, and the browser aims its click only then.
  shield.addEventListener("pointerdown", () => lowerAt(performance.now() + GUARD_MS));
  // The focus stays where it is.
  shield.addEventListener("mousedown", (event) => event.preventDefault());

  // On a slow line the answer comes late, just as an impatient finger comes down again.
  addEventListener("ct-painted", ({ target }) => {
    if (!tap) return;
    const [answered, late] = [tap, performance.now() - tap.at > GUARD_MS / 2];
    if (late) requestAnimationFrame(() => tap === answered && watch());
    if (target instanceof HTMLElement && target.dataset.busy === "true") return;
    setTimeout(() => tap === answered && forget(), late ? 50 : GUARD_MS);
  });

  function forget() {
    tap = null;
  }

  // A link may load a whole new document between the two taps.
  const KEY = "tap-shield";
  const { inTab } = CardTutor.store;
  const { spot, at } = inTab.read(KEY);
  inTab.keep(KEY, null);
  const age = Date.now() - at;
  if (spot && age >= 0 && age < GUARD_MS) raise(spot, performance.now() - age);
  addEventListener("pagehide", () => {
    if (!tap || shield.hidden) return;
    const when = Date.now() - (performance.now() - tap.at);
    inTab.keep(KEY, { spot: { x: tap.x, y: tap.y, box: tap.box }, at: when });
  });
})();
