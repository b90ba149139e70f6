// Presenting mode, for any page with a `data-present` button: full screen, large type and a clicker's keys.
// "Next" uncovers a `data-reveal`, else presses `data-clicker="next"`, else goes to the next `data-slide`.
// `data-twin` is text in the other language, shown once `data-present-both` is pressed.
(() => {
  if (CardTutor.presenting) return;
  const root = document.documentElement;
  const FORWARD = ["ArrowRight", "ArrowDown", "PageDown", " "];
  const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp"];
  const asked = (name) => new URLSearchParams(location.search).get(name) === "1";
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.getClientRects().length);
  const presenting = (CardTutor.presenting = () => root.classList.contains("presenting"));
  const revealed = new WeakSet();
  let before = "false false";
  // A teacher who steps out to the desk comes back to both languages.
  let wasBoth = false;

  // The address is the one truth, so a reload or a change of language stays in the mode.
  function follow() {
    const on = asked("present") && Boolean(document.querySelector("[data-present]"));
    const both = on && asked("both");
    root.classList.toggle("presenting", on);
    root.classList.toggle("both-languages", both);
    for (const button of document.querySelectorAll("[data-present]")) button.setAttribute("aria-pressed", on);
    for (const button of document.querySelectorAll("[data-present-both]")) button.setAttribute("aria-pressed", both);
    for (const answer of document.querySelectorAll("[data-reveal]")) answer.classList.toggle("revealed", revealed.has(answer));
    if (before === `${on} ${both}`) return;
    before = `${on} ${both}`;
    if (!on && document.fullscreenElement === root) document.exitFullscreen?.();
    dispatchEvent(new Event("ct-presenting"));
  }

  function turn(on) {
    if (!on) wasBoth = asked("both");
    CardTutor.setAddress({ present: on ? 1 : null, both: on && wasBoth ? 1 : null });
    // Where full screen is refused, as on an iPhone, the mode still fills the window.
    if (on) root.requestFullscreen?.().catch(() => {});
    follow();
  }

  function advance(by) {
    const covered = visible("[data-reveal]:not(.revealed)").find((node) => node.getBoundingClientRect().top < innerHeight);
    if (by > 0 && covered) {
      revealed.add(covered);
      return follow();
    }
    const [button] = visible(`[data-clicker="${by > 0 ? "next" : "back"}"]:not(:disabled)`);
    if (button) return button.click();
    // A slide taller than the screen is paged through before the next one.
    const distances = visible("[data-slide]").map((slide) => slide.getBoundingClientRect().top * by);
    const nearest = Math.min(...distances.filter((distance) => distance > 20));
    return scrollBy(0, by * (nearest < innerHeight * 1.1 ? nearest : innerHeight * 0.85));
  }

  document.addEventListener("click", (event) => {
    if (event.target.closest("[data-present]")) turn(!presenting());
    else if (event.target.closest("[data-present-onward]")) advance(1);
    else if (event.target.closest("[data-present-both]")) {
      CardTutor.setAddress({ both: asked("both") ? null : 1 });
      follow();
    }
    if (!presenting()) return;
    const link = event.target.closest("main a[href]");
    if (link && link.origin === location.origin) {
      const onward = new URL(link.href);
      for (const name of ["present", "both"].filter(asked)) onward.searchParams.set(name, 1);
      const written = link.getAttribute("href");
      link.href = onward;
      setTimeout(() => link.setAttribute("href", written));
    }
    // What the mouse pressed must not keep the focus, or the clicker's space bar would press it again.
    if (event.detail || event.target.closest("[data-present]")) event.target.closest("button, [role=button], [type=range]")?.blur();
  }, true);

  document.addEventListener("keydown", (event) => {
    if (!presenting() || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") return turn(false);
    const paging = event.key.startsWith("Page");
    if (!paging && event.target.closest("input, textarea, select")) return;
    if (event.key === " " && event.target.closest("button, summary")) return;
    if (!FORWARD.includes(event.key) && !BACKWARD.includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) advance(FORWARD.includes(event.key) && !event.shiftKey ? 1 : -1);
  });

  // The browser keeps Escape to itself while it fills the screen.
  let filling = false;
  document.addEventListener("fullscreenchange", () => {
    if (filling && !document.fullscreenElement && presenting()) turn(false);
    filling = document.fullscreenElement === root;
  });
  document.addEventListener("ct-painted", follow);
  follow();
})();
