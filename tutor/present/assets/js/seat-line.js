// The page /seat. The server draws it and the client runs it; this holds the table and the seat's secret.
(() => {
  const SIGN_OF_LIFE_MS = 20_000;
  const MOST_NOTED = 5;
  const root = document.getElementById("site");
  if (!root) return;
  // A chat program may have left a full stop on the end of the link.
  const table = /^\w{1,64}/.exec(new URLSearchParams(location.search).get("table") ?? "")?.[0] ?? "none";
  const site = new URL("./", location.href).href;
  const query = new URLSearchParams({ lang: document.documentElement.lang, site });
  const secrets = CardTutor.secrets("tables.seat");
  let secret = secrets.find(table) || secrets.fresh();
  let closed = false;
  /** @type {string | null | undefined} */
  let noted = "";

  const line = CardTutor.pushLine({
    address: () => ({ href: `${site}tables/${table}?${query}`, pushes: true }),
    secret: () => secret,
  });

  /** @param {ActDraft} act */
  function intercept({ name, value }) {
    if (name === "sit" || name === "claim") secrets.keep(table, secret);
    if (name === "phones") CardTutor.switchPhones(value ?? "");
    return name === "phones";
  }

  const client = CardTutor.connect(root, line, { page: "seat", intercept });

  function claimByAddress() {
    const code = /^#move=(\d+)/.exec(location.hash)?.[1];
    if (code) client.send({ name: "claim", fields: { code } });
  }
  claimByAddress();
  addEventListener("hashchange", claimByAddress);

  /** The home page asks no server, so it is told here which tables are unfinished, the latest first.
   * @param {string | null | undefined} players */
  function noteForHome(players) {
    const earlier = CardTutor.store.read("home.tables", 1).tables;
    const others = Array.isArray(earlier) ? earlier.filter((one) => one?.id && one.id !== table) : [];
    if (!players && others.length === (earlier?.length ?? 0)) return;
    const own = players ? [{ id: table, players: JSON.parse(players), time: Date.now() }] : [];
    const tables = [...own, ...others].slice(0, MOST_NOTED);
    CardTutor.store.set("home.tables", tables.length ? JSON.stringify({ format: 1, tables }) : null);
  }

  root.addEventListener("ct-painted", () => {
    const players = root.querySelector("[data-unfinished]")?.getAttribute("data-unfinished");
    if (players !== noted) noteForHome(players);
    noted = players;
    // Only while its player is moving does the address carry the seat, for a chat app's "Open in browser".
    const address = new URL(location.href);
    const code = root.querySelector("[data-move-code]")?.getAttribute("data-move-code");
    address.hash = code ? `move=${code}` : "";
    if (root.dataset.busy !== "true") CardTutor.replaceAddress(address);
    // A refusal ends the stream, and a claimed seat needs one again.
    const wasClosed = closed;
    closed = root.querySelector("#closed") !== null;
    if (wasClosed && !closed) line.restart();
  });

  setInterval(() => {
    if (closed) return;
    fetch(`${site}tables/${table}/here`, { method: "POST", headers: line.headers() }).catch(() => null);
  }, SIGN_OF_LIFE_MS);

  CardTutor.changeLanguageByReload();

  // Two tabs at the nickname form are one player.
  addEventListener("storage", () => {
    const kept = secrets.find(table);
    if (!kept || kept === secret) return;
    secret = kept;
    line.restart();
  });
})();
