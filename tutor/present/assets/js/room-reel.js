// <ct-reel>: a table that plays a run of scenes one by one, and gathers tapped cards into an answer.
(() => {
  const BEAT = 850;
  const still = matchMedia("(prefers-reduced-motion: reduce)");

  customElements.define("ct-reel", class extends HTMLElement {
    static observedAttributes = ["data-scenes", "data-marks"];
    #table; #timer; #playing; #tapped = [];

    connectedCallback() {
      if (this.#table) return this.#play([JSON.parse(this.#playing).at(-1)]);
      this.#table = document.createElement("ct-table");
      this.#table.addEventListener("ct-pick", (event) => this.#gather(event));
      this.#update();
      return this.append(this.#table);
    }

    disconnectedCallback() {
      clearTimeout(this.#timer);
    }

    attributeChangedCallback() {
      // Scenes and marks change together, so wait until both have.
      if (this.#table) queueMicrotask(() => this.#update());
    }

    #update() {
      this.#tapped = [];
      if (this.#playing === this.dataset.scenes) return this.#timer || this.#mark();
      this.#playing = this.dataset.scenes;
      const scenes = JSON.parse(this.#playing);
      return this.#play(still.matches ? scenes.slice(-1) : scenes);
    }

    #play([scene, ...later]) {
      clearTimeout(this.#timer);
      this.#timer = later.length ? setTimeout(() => this.#play(later), BEAT) : null;
      this.#table.dataset.kind = scene.kind;
      this.#table.dataset.scene = JSON.stringify(scene);
      this.#mark();
    }

    #mark() {
      const marks = this.#timer ? {} : JSON.parse(this.dataset.marks);
      if (this.#tapped.length) marks.selected = this.#tapped;
      this.#table.dataset.marks = JSON.stringify(marks);
    }

    #gather(event) {
      event.stopPropagation();
      const card = event.detail.value;
      this.#tapped = this.#tapped.includes(card) ? this.#tapped.filter((other) => other !== card) : [...this.#tapped, card];
      this.#mark();
      if (this.#tapped.length < Number(this.dataset.taps)) return;
      const value = this.#tapped.sort().join(" ");
      this.#tapped = [];
      this.dispatchEvent(new CustomEvent("ct-pick", { bubbles: true, detail: { value } }));
    }
  });
})();
