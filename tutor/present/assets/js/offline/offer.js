// <ct-offline>: "Save for offline", with its size, its progress and the word that it is done.
(() => {
  const { copy } = CardTutor;
  const isApple =
    /iP(hone|ad|od)/.test(navigator.userAgent) ||
    (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  const isOnHomeScreen = Reflect.get(navigator, "standalone") === true;
  /** @type {Promise<number> | undefined} */
  let measuring;

  function measure() {
    measuring ??= fetch(`${copy.folder}offline.json`)
      .then((response) => response.json())
      .then((/** @type {Listing} */ { files }) =>
        Object.values(files).reduce((sum, [, size]) => sum + size, 0),
      );
    return measuring;
  }

  class Offer extends HTMLElement {
    connectedCallback() {
      this.draw = this.draw.bind(this);
      this.size = 0;
      this.innerHTML =
        '<button type="button" class="btn" hidden></button><p role="status" tabindex="-1"></p><progress hidden></progress><p hidden></p>';
      this.querySelector("button")?.addEventListener("click", () => this.save());
      document.addEventListener("ct-copy", this.draw);
      // Most visitors never scroll this far, and need not fetch the list.
      const watcher = new IntersectionObserver(async (entries) => {
        if (!entries.some((entry) => entry.isIntersecting) || !copy.possible) return;
        watcher.disconnect();
        this.size = await measure().catch(() => 0);
        this.draw();
      });
      watcher.observe(this.parentElement ?? this);
      this.draw();
    }

    disconnectedCallback() {
      document.removeEventListener("ct-copy", this.draw);
    }

    save() {
      // floor: asked only where the browser offers it.
      navigator.storage?.persist?.();
      copy.status = { state: "saving", done: 0, size: 0 };
      this.draw();
      // The button has gone.
      /** @type {HTMLElement} */ (this.querySelector("[role=status]")).focus();
      copy.save(true);
    }

    draw() {
      const { state = "none", done = 0, size: told = 0 } = copy.status ?? {};
      const size = this.size || told;
      /** @param {number} bytes */
      const megabytes = (bytes) => Math.round(bytes / 1e6).toLocaleString(document.documentElement.lang);
      /** @param {string} name */
      const words = (name) =>
        (this.getAttribute(`data-${name}`) ?? "")
          .replace("{size}", megabytes(size))
          .replace("{done}", megabytes(done));
      const [button, status, meter, advice] = /** @type {HTMLElement[]} */ ([...this.children]);
      const obstacle = copy.possible ? !copy.canRun && "pages-only" : "insecure";
      const text = words(obstacle || state);
      this.dataset.state = obstacle || state;
      button.hidden =
        Boolean(obstacle) || (state === "none" && !size) || state === "saving" || state === "saved";
      button.textContent = words(state === "none" ? "save" : "resume");
      // A screen reader is told of the end, and not of every megabyte.
      status.setAttribute("aria-live", state === "saving" ? "off" : "polite");
      if (status.textContent !== text) status.textContent = text;
      Object.assign(meter, { hidden: Boolean(obstacle) || state !== "saving", max: size || 1, value: done });
      meter.setAttribute("aria-label", text);
      advice.hidden = !isApple || isOnHomeScreen || Boolean(obstacle);
      advice.textContent = words("iphone");
    }
  }
  if (!customElements.get("ct-offline")) customElements.define("ct-offline", Offer);
})();
