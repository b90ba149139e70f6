// Shows a glossary term's meaning beside it. The bubble lives outside the page, so redrawing leaves it alone.
(() => {
  const MARGIN = 8;
  let open = null;

  function close() {
    open?.bubble.remove();
    open?.term.removeAttribute("aria-expanded");
    open = null;
  }

  function place() {
    if (!open) return;
    if (!open.term.isConnected) return close();
    const word = open.term.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = open.bubble;
    const centred = word.left + (word.width - width) / 2;
    style.left = `${Math.max(MARGIN, Math.min(centred, document.documentElement.clientWidth - width - MARGIN))}px`;
    style.top = `${word.top > height + 2 * MARGIN ? word.top - height - MARGIN : word.bottom + MARGIN}px`;
  }

  function show(term) {
    const bubble = document.createElement("p");
    const name = document.createElement("b");
    bubble.className = "term-meaning";
    bubble.style.fontSize = `calc(${getComputedStyle(term).fontSize} * 0.92)`;
    name.textContent = term.dataset.term;
    bubble.append(name, term.dataset.meaning);
    document.body.append(bubble);
    term.setAttribute("aria-expanded", "true");
    open = { term, bubble };
    place();
    CardTutor.announce(term.dataset.meaning);
  }

  document.addEventListener("click", (event) => {
    const term = event.target.closest?.("button.term");
    const again = term === open?.term;
    close();
    if (term && !again) show(term);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") close();
  });
  addEventListener("scroll", place, { capture: true, passive: true });
  addEventListener("resize", place);
  addEventListener("popstate", close);
})();
