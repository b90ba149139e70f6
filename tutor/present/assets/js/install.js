// Lets the static site be installed and read offline. Neither works, or is needed, from a USB stick.
if (location.protocol !== "file:" && "serviceWorker" in navigator) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  // After the page itself, so that saving the rest does not slow it down.
  addEventListener("load", () => navigator.serviceWorker.register("../offline.js").catch(() => {}));
}
