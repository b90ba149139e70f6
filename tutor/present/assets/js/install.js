// Makes a site installable, and keeps its offline copy up to date. Neither works, or is needed, from a file.
(() => {
  const places = /** @type {HTMLElement | null} */ (document.querySelector("meta[name=offline-copy]"))
    ?.dataset;
  if (location.protocol === "file:" || !places) return;
  const NUDGE_MS = 10_000;
  const AFTER_FIRST_ACT_MS = 3000;
  const [home, folder] = [places.home, places.folder].map((path) => new URL(path ?? "", location.href).href);
  const isLive = home !== folder;
  const workers = navigator.serviceWorker;
  const canRun = typeof WebAssembly === "object" && "Tag" in WebAssembly;
  const ANSWERS_OF_A_LEARNER = 3;
  let [nudge, answers, isWanted] = [0, 0, false];

  /** @param {boolean} whole */
  async function save(whole) {
    if (whole && !canRun) return;
    try {
      // Registering asks the host, which may be away.
      if ((await workers.getRegistration(home))?.scope !== home) await workers.register(`${home}offline.js`);
      (await workers.ready).active?.postMessage({ whole, lang: document.documentElement.lang });
    } catch {
      if (whole) tell({ state: "paused", done: 0, size: 0 }, true);
    }
  }

  /** @param {CopyStatus} status @param {boolean} [whole] */
  function tell(status, whole = false) {
    CardTutor.copy.status = status;
    document.dispatchEvent(new CustomEvent("ct-copy"));
    // A browser ends a service worker that nobody talks to, and a cut download must be tried again.
    clearTimeout(nudge);
    if (status.state === "saving" || status.state === "paused") nudge = setTimeout(save, NUDGE_MS, whole);
  }

  async function resume() {
    // A page that runs Python asks for itself, once its runtime is here.
    if (document.querySelector("#site[data-busy=true] ~ #runtime")) return;
    // An iPhone's home screen has storage of its own, and tells nobody of an installation.
    if (Reflect.get(navigator, "standalone") && canRun) return save(true);
    if (!isLive || (await workers.getRegistration(home).catch(() => {}))?.scope === home) save(false);
  }

  /** Hardly anyone presses "Save for offline" before the signal has gone. */
  function saveUnasked() {
    if (isWanted || Reflect.get(navigator, "connection")?.saveData) return;
    isWanted = true;
    setTimeout(save, AFTER_FIRST_ACT_MS, true);
  }

  /** @param {Event} event @param {string} selector */
  const isIn = ({ target }, selector) => target instanceof Element && target.closest(selector);

  const offer = () =>
    document.querySelector("ct-offline") && ["css/offline.css", "js/offline/offer.js"].map(CardTutor.load);

  CardTutor.copy = { folder, possible: Boolean(workers), canRun, save };
  const href = `${folder}${document.documentElement.lang}/manifest.json`;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href }));
  document.addEventListener("ct-painted", offer);
  // After the page itself, so that none of this slows it down.
  addEventListener("load", offer);
  if (!workers) return;
  workers.onmessage = ({ data }) => data.folder === folder && tell(data.copy);
  addEventListener("load", resume);
  addEventListener("online", resume);
  addEventListener("appinstalled", () => save(true));
  // A lesson leaves the line idle. An online game needs it until it is over.
  document.addEventListener("ct-answer", (event) => {
    if (isIn(event, ".page-learn") && ++answers === ANSWERS_OF_A_LEARNER) saveUnasked();
  });
  document.addEventListener(
    "ct-painted",
    () => document.querySelector("[data-saves-offline-now]") && saveUnasked(),
  );
  if (!isLive || document.getElementById("runtime")) return;
  document.addEventListener(
    "click",
    (event) => isIn(event, "[data-saves-offline] [data-do]") && saveUnasked(),
    true,
  );
  document.addEventListener("ct-offline", async () => {
    if (!workers.controller || !CardTutor.client) return;
    await CardTutor.load("js/browser/line.js");
    await CardTutor.load("js/browser/stand-in.js");
  });
})();
