// Keeps one whole edition of the static site. offline.js, which the build writes, sets `SITE`.
const PREFIX = `card-tutor ${registration.scope} `;
const CACHE = PREFIX + SITE.edition;

async function saveEdition() {
  const cache = await caches.open(CACHE);
  const waiting = [...SITE.files];
  // A few at a time, to leave room on a slow connection; a broken-off visit goes on where it stopped.
  const saveSome = async () => {
    for (let file; (file = waiting.pop()); ) {
      if (await cache.match(file)) continue;
      const response = await fetch(file, { cache: "no-cache" });
      if (!response.ok) throw new Error(file);
      // Rebuilt, since a page may not be answered with a response that was redirected.
      await cache.put(file, new Response(await response.blob(), { headers: response.headers }));
    }
  };
  await Promise.all([saveSome(), saveSome(), saveSome()]);
  await skipWaiting();
}

async function dropOlderEditions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const cache = await caches.open(CACHE);
  const path = request.url.split(/[?#]/)[0];
  // Some hosts serve page.html as plain "page".
  const names = path.endsWith("/") ? [`${path}index.html`] : [path, `${path}.html`];
  for (const name of names) {
    const saved = await cache.match(name, { ignoreVary: true });
    if (saved) return saved;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(saveEdition()));
addEventListener("activate", (event) => event.waitUntil(dropOlderEditions()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
