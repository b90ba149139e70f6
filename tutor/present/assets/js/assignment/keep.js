// Keeps a homework's own files at once: the site's offline copy takes minutes on a slow line.
// offline/service.js answers from here until that copy can.
(() => {
  const NAME = "card-tutor-homework";
  const NEEDED = "script[src], link[rel=stylesheet]";
  const HTML = { "Content-Type": "text/html; charset=utf-8" };
  // Plain HTTP and some private windows have no such store.
  const opening = Promise.resolve(self.caches?.open(NAME)).catch(() => undefined);
  /** @type {Set<string>} */
  const asked = new Set();

  /** @param {string} address */
  async function keep(address) {
    if (asked.has(address)) return;
    asked.add(address);
    await (await opening)?.add(address).catch(() => asked.delete(address));
  }

  const watcher = new PerformanceObserver((loaded) => {
    for (const { name } of loaded.getEntries()) if (/\/assets\/(?!.*[?&]fresh=)/.test(name)) keep(name);
  });

  const here = () => location.href.replace(/#.*/, "");

  /** Python drew this page, and cannot draw it again without the whole copy. @param {string} plainPage */
  async function keepInstead(plainPage) {
    const response = await fetch(plainPage);
    if (!response.ok) return;
    const text = await response.text();
    const tags = new DOMParser().parseFromString(text, "text/html").querySelectorAll(NEEDED);
    await Promise.all(
      [...tags].map((tag) => keep(tag.getAttribute("src") ?? tag.getAttribute("href") ?? "")),
    );
    await (await opening)?.put(here(), new Response(text, { headers: HTML }));
  }

  /** @param {string} id */
  const keyOf = (id) => `./homework-${id}-${document.documentElement.lang}`;

  CardTutor.homeworkFiles = {
    async ownLessons(id, drawn) {
      const cache = await opening;
      if (drawn) cache?.put(keyOf(id), new Response(drawn)).catch(() => {});
      return drawn || ((await (await cache?.match(keyOf(id)))?.text()) ?? "");
    },
    keepPage(plainPage) {
      if (plainPage) keepInstead(plainPage).catch(() => {});
      else keep(here());
      watcher.observe({ type: "resource", buffered: true });
      CardTutor.copy?.save(false);
    },
    async fetch(address) {
      const cache = await opening;
      const response = await fetch(address).catch(() => undefined);
      if (!response?.ok) return (await cache?.match(address, { ignoreVary: true })) ?? Response.error();
      cache?.put(address, response.clone()).catch(() => {});
      return response;
    },
  };
})();
