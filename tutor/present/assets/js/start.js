// Starts the client of a live page's own document.
(async () => {
  const root = document.getElementById("site");
  if (!root?.dataset.start) return;
  /** @type {ClientOptions & {late: string[], client: string | null}} */
  const { late, client, ...options } = JSON.parse(root.dataset.start);
  delete root.dataset.start;
  const loaded = document.readyState === "complete" || new Promise((done) => addEventListener("load", done));
  if (client) {
    await loaded;
    await CardTutor.load(client);
  }
  const line = window.CardTutorLine ?? CardTutor.httpLine(new URL("talk", location.href).href);
  CardTutor.client = CardTutor.connect(root, line, { ...options, owns: true });

  // Whatever the page can do without waits until the line is free.
  async function loadTheRest() {
    if (root?.dataset.busy === "true")
      return root.addEventListener("ct-painted", loadTheRest, { once: true });
    await document.fonts.ready;
    late.forEach(CardTutor.load);
  }
  await loaded;
  loadTheRest();
})();
