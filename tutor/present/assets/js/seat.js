// What an online table's page does by itself: it checks the packs, calls a waiting player back, and reads out news.
(() => {
  if (customElements.get("ct-proof")) return;
  const NOTES = "tables.packs";
  const MOST_NOTED = 12;
  /** @type {Record<string, PackNote>} */
  let notes = { ...CardTutor.store.inTab.read(NOTES, 1).packs };

  /** The first fingerprint shown for a pack stands, and so does every card that was seen of it.
   * @param {HTMLElement} page */
  function notePack(page) {
    const fingerprint = document.getElementById("fairness")?.dataset.coming;
    const { pack = "", places = "", seen = "" } = page.dataset;
    if (!fingerprint || (notes[pack] && (notes[pack].seen?.length ?? 0) >= seen.length)) return;
    const note = { ...(notes[pack] ?? { fingerprint, early: !seen }), places, seen };
    notes = Object.fromEntries([...Object.entries(notes).slice(-MOST_NOTED), [pack, note]]);
    CardTutor.store.inTab.keep(NOTES, { format: 1, packs: notes });
  }

  /** @param {DOMStringMap} proof @param {PackNote | undefined} note */
  function verdictOn({ salt, cards = "", fingerprint }, note) {
    const hash = sha256(`${salt} ${cards}`);
    if (hash !== fingerprint || (note && note.fingerprint !== hash)) return "bad";
    const pack = cards.split(" ");
    const promised = note?.seen ? note.places.split(" ").map((place) => pack[Number(place)]) : [];
    if (note?.seen && promised.sort().join() !== note.seen.split(" ").sort().join()) return "bad";
    return note?.early ? "good" : "late";
  }

  class Proof extends HTMLElement {
    static observedAttributes = ["data-number", "data-fingerprint", "data-salt", "data-cards"];

    async attributeChangedCallback() {
      // A library, because plain HTTP has no crypto.subtle.
      await CardTutor.load("vendor/sha256.min.js");
      const game = this.closest("[data-pack]")?.getAttribute("data-pack")?.replace(/\d+$/, "");
      const verdict = verdictOn(this.dataset, notes[`${game}${this.dataset.number}`]);
      const words = document.getElementById("fairness")?.dataset[verdict] ?? "";
      this.dataset.verdict = verdict;
      this.textContent = words;
      if (verdict === "bad") CardTutor.notice("proof", words);
    }
  }
  customElements.define("ct-proof", Proof);

  /** @type {string | undefined} */
  let title;
  /** @type {string[]} */
  let said = [];
  let stage = "";

  document.addEventListener("ct-painted", () => {
    /** @type {HTMLElement | null} */
    const page = document.querySelector(".seat[data-pack]");
    const turn = page?.dataset.turn;
    if (turn && title === undefined) [title, document.title] = [document.title, `🔔 ${turn}`];
    else if (!turn && title !== undefined) [document.title, title] = [title, undefined];
    if (!page) return;
    notePack(page);
    const lines = page.querySelectorAll(
      "#latest ul:not([data-twin]) li:first-child, #prompt, #coach, [data-news]",
    );
    const texts = [...lines].map((line) => line.textContent?.replace(/\s+/g, " ").trim() ?? "");
    CardTutor.announce(texts.filter((text) => !said.includes(text)).join(" "));
    said = texts;
    const now = `${page.id} ${page.hasAttribute("data-stay-connected")}`;
    if (stage !== now) scrollTo(0, 0);
    stage = now;
  });
})();
