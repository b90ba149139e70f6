// A clicker goes through a question's slides first, and turns to the next question only from the last one.
addEventListener(
  "keydown",
  () => {
    const atEdge = { back: scrollY < 2, next: scrollY + innerHeight > document.documentElement.scrollHeight - 2 };
    for (const link of document.querySelectorAll("[data-odds-turn]")) {
      link.dataset.clicker = atEdge[link.dataset.oddsTurn] ? link.dataset.oddsTurn : "";
    }
  },
  true,
);
