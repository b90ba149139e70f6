// Keeps a homework's own files at once: the site's offline copy takes minutes on a slow line.
// offline/service.js answers from here until that copy can.
(() => {
  const NAME = "card-tutor-homework";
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

  CardTutor.homeworkFiles = {
    keepPage() {
      keep(location.href.replace(/#.*/, ""));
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
