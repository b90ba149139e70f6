// The service worker. The static site is served from its copy; the live one only when its server is away.
(() => {
  /** The types of a page know nothing of this scope. @type {any} */
  const scope = self;
  const PATIENCE_MS = 5000;
  const BAD_GATEWAY = 502;
  const REPORT_MS = 150;
  /** @type {Record<string, string>} */
  const TYPES = {
    html: "text/html; charset=utf-8",
    js: "text/javascript; charset=utf-8",
    css: "text/css; charset=utf-8",
    json: "application/json",
    svg: "image/svg+xml",
    png: "image/png",
    woff2: "font/woff2",
  };
  /** @type {string} */
  const home = scope.registration.scope;
  const folder = home + FOLDER;
  // Version 1.0 kept its copy in a cache of this name. It serves until there is a new one.
  const RELEASED = `card-tutor ${home} `;
  // Filled by assignment/keep.js.
  const HOMEWORK = "card-tutor-homework";
  const files = savedFiles(folder);
  const copy = editions(folder, files, reportSoon);
  let reporting = 0;

  /** @returns {Promise<{url: string, postMessage(message: unknown): void}[]>} */
  const windows = () => scope.clients.matchAll({ type: "window", includeUncontrolled: true });

  async function report() {
    const status = await copy.status();
    for (const tab of await windows()) tab.postMessage({ copy: status, folder });
  }

  function reportSoon() {
    if (reporting) return;
    reporting = setTimeout(() => {
      reporting = 0;
      report();
    }, REPORT_MS);
  }

  /** @param {{whole: boolean, lang?: string}} wish */
  async function save({ whole, lang = "" }) {
    reportSoon();
    await copy.save(whole, lang);
    if ((await copy.read()).current) {
      await scope.clients.claim();
      for (const name of await caches.keys()) if (name.startsWith(RELEASED)) await caches.delete(name);
    }
    await report();
  }

  /** The file of the copy that stands for an address. @param {string} address @param {Edition} edition */
  function pathOf(address, edition) {
    if (!address.startsWith(home)) return undefined;
    const { origin, pathname, searchParams } = new URL(address);
    const path = (origin + pathname).slice((address.startsWith(folder) ? folder : home).length);
    const wishes = [searchParams.get("lang") ?? "", ...navigator.languages, "en"];
    // Some hosts serve page.html as plain "page".
    const names = FOLDER
      ? wishes.map((wish) => `${wish.split("-")[0]}/${path || "home"}.html`)
      : [`${path}index.html`, `${path}.html`];
    return [path, ...names].find((name) => edition.files[name]);
  }

  /** A page's address may have changed since it was opened, so its worker counts too. @param {Edition} edition */
  async function isGameOpen(edition) {
    /** @type {{url: string}[]} */
    const clients = await scope.clients.matchAll({ type: "all", includeUncontrolled: true });
    return clients.some(
      ({ url }) => isRunning(url, edition) || url.startsWith(`${folder}assets/js/browser/`),
    );
  }

  /** @param {string} address @param {Edition} edition */
  const isRunning = (address, edition) => edition.running.includes(pathOf(address, edition) ?? "");

  /** @param {Request} request @param {Response} spare @param {boolean} waitsForEver */
  async function networkFirst(request, spare, waitsForEver) {
    const late = new Promise((resolve) => waitsForEver || setTimeout(resolve, PATIENCE_MS));
    const response = await Promise.race([fetch(request).catch(() => {}), late]);
    // A proxy answers for a server that has gone.
    return response instanceof Response && response.status < BAD_GATEWAY ? response : spare;
  }

  /** @param {string | undefined} path @param {Edition} edition */
  async function savedResponse(path, edition) {
    const found = path && (await files.find(edition.files[path][0]));
    if (!path || !found) return undefined;
    const type = TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "application/octet-stream";
    return new Response(await found.blob(), { headers: { "Content-Type": type } });
  }

  /** @param {Request} request @param {Edition | undefined} begun */
  async function beforeFirstEdition(request, begun) {
    const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
    return fetch(request).catch(async () => {
      // A page of one edition must not get the scripts of another.
      const released = (await caches.keys()).some((name) => name.startsWith(RELEASED));
      const saved = released
        ? caches.match(address)
        : begun && savedResponse(pathOf(request.url, begun), begun);
      return (await saved) ?? Response.error();
    });
  }

  /** A copy without Python cannot draw every homework. @param {string} address @param {Edition} edition */
  const needsHomeworksFiles = (address, edition) =>
    !edition.whole && Boolean(FOLDER || isRunning(address, edition) || !pathOf(address, edition));

  /** @param {Request} request */
  async function answer(request) {
    const before = await copy.read();
    if (request.mode === "navigate" && before.next && before.current && !(await isGameOpen(before.current))) {
      await copy.takeUpNext();
    }
    const { current, begun } = await copy.read();
    if (!current || needsHomeworksFiles(request.url, current)) {
      const kept = await caches.match(request, { cacheName: HOMEWORK, ignoreVary: true });
      if (kept) return networkFirst(request, kept, false);
    }
    if (!current) return beforeFirstEdition(request, begun);
    const path = pathOf(request.url, current);
    const unsaved = !path || (!current.whole && path.startsWith(current.runtime));
    const saved = unsaved ? undefined : await savedResponse(path, current);
    if (!path || !saved) return fetch(request);
    // With no runtime saved, a game gets the host's, so it must get the host's scripts too.
    const goesWithHost =
      !current.whole &&
      (isRunning(request.url, current) ||
        isRunning(request.referrer, current) ||
        /\/js\/browser\//.test(request.referrer));
    if (!goesWithHost && request.url.startsWith(folder)) return saved;
    // A slow server is still there. The copy could only say that it is not, or fetch all of Python from it.
    const needsServer = current.serversOwn?.includes(path) || (FOLDER && !current.whole);
    return networkFirst(request, saved, Boolean(needsServer));
  }

  /** @param {Request} request */
  function isOurs({ method, mode, url, destination }) {
    // Streamlit's hidden frame is slow to come, and a copy in its place would start Python for nobody.
    if (FOLDER && destination === "iframe") return false;
    if (method !== "GET" || !url.startsWith(home) || url.includes("?fresh=")) return false;
    return url.startsWith(folder) || url.startsWith(`${home}assets/`) || mode === "navigate";
  }

  addEventListener("install", () => scope.skipWaiting());
  addEventListener("message", (/** @type {any} */ event) => event.waitUntil(save(event.data)));
  addEventListener("fetch", (/** @type {any} */ event) => {
    if (isOurs(event.request)) event.respondWith(answer(event.request));
  });
})();
