// <ct-table data-scene>: draws a scene from tutor.present.scene, and emits `ct-pick` for a chosen card.
// Each list in `data-marks`, such as {"wrong": ["10S"]}, replaces the scene's own.
// It knows no rule. The layouts in table/ turn a scene into sprites; this file shows and moves them.
(() => {
  if (CardTutor.table) return;
  CardTutor.table = {};
  const PARTS = ["art", "parts", "names", "loose", "lansquenet", "paston"];
  const RETRY_MS = 3000;
  // The table is 380 units high, and as wide as its place allows. Where that would make a unit less than
  // LEGIBLE pixels, it takes a low layout instead of shrinking.
  const HEIGHT = 380, LOWEST = 256, NARROWEST = 340, WIDEST = 600, UNITS_PER_EM = 20, LEGIBLE = 0.85;
  const MOTION = { duration: 320, easing: "cubic-bezier(.25, .8, .3, 1)" };
  const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
  const still = matchMedia("(prefers-reduced-motion: reduce)");

  const em = (units) => `${(units / UNITS_PER_EM).toFixed(3)}em`;
  const pose = ({ x, y, turn = 0 }, shape = "1") =>
    `translate(${em(x)}, ${em(y)}) translate(-50%, -50%) rotate(${turn.toFixed(1)}deg) scale(${shape})`;

  function stageFor(room, tallest) {
    const widthAllows = room / NARROWEST || 1;
    const low = tallest / HEIGHT < Math.min(LEGIBLE, widthAllows);
    const scale = Math.min(widthAllows, low ? Math.min(1, tallest / LOWEST) : tallest / HEIGHT);
    const width = Math.max(NARROWEST, Math.min(WIDEST, Math.round(room / scale)));
    const height = low ? Math.round(tallest / scale) : HEIGHT;
    return { width, height, scale, low, spare: height - LOWEST };
  }

  function setAttributes(node, attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) node.removeAttribute(name);
      else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
  }

  // A picture has most of a sprite's elements, so it stays while the words and badges around it change.
  function fill(node, { picture = "", html }, old) {
    if (!picture || picture !== old?.picture) node.innerHTML = picture + html;
    else {
      while (node.lastChild !== node.firstChild) node.lastChild.remove();
      node.insertAdjacentHTML("beforeend", html);
    }
  }

  // The browser moves a sprite without the page's help only if it has one animation, whose ends are all given.
  const animations = new WeakMap();
  function animate(node, frames, timing) {
    animations.get(node)?.cancel();
    animations.set(node, node.animate(frames, timing));
    return animations.get(node);
  }

  class Table extends HTMLElement {
    static observedAttributes = ["data-scene", "data-marks"];
    #shown = new Map();
    #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    #felt; #description; #gauge; #scene; #stage; #lastPicked;

    connectedCallback() {
      if (!this.#felt) this.#build();
      this.#resizes.observe(this.#gauge);
      this.#fit();
      document.fonts.ready.then(this.#fitNames);
    }

    disconnectedCallback() {
      this.#resizes.disconnect();
    }

    attributeChangedCallback(_, before, after) {
      if (this.#stage && before !== after) this.#draw(!still.matches);
    }

    #build = () => {
      this.innerHTML = `<div class="gauge"></div>
        <div class="rail"><div class="felt" role="group" tabindex="-1"><p class="sr-only"></p></div></div>`;
      this.#gauge = this.querySelector(".gauge");
      this.#felt = this.querySelector(".felt");
      this.#description = this.querySelector("p");
      this.#felt.addEventListener("click", (event) => this.#pick(event));
      this.#felt.addEventListener("keydown", (event) => this.#key(event));
    };

    #fit = () => {
      const stage = stageFor(this.#gauge.offsetWidth, this.#gauge.offsetHeight || HEIGHT);
      if (JSON.stringify(stage) === JSON.stringify(this.#stage)) return;
      this.#stage = stage;
      this.#draw(false);
    };

    #fitNames = () => CardTutor.table.names.fit(this.#felt, this.#scene?.seats?.map(({ name }) => name) ?? []);

    #draw = (moving) => {
      const before = this.#scene;
      const scene = (this.#scene = JSON.parse(this.dataset.scene || "null"));
      if (scene) scene.marks = { ...scene.marks, ...JSON.parse(this.dataset.marks || "{}") };
      const { height, sprites, exit } = scene ? CardTutor.table[scene.kind](scene, this.#stage) : { height: 0, sprites: [] };
      const hadFocus = this.#felt.contains(document.activeElement);
      const rail = this.#felt.parentElement;
      const { width, scale, low } = this.#stage;
      // Rows of loose cards are as high as they need; in a low place they shrink only if they must.
      const shrunk = low && height > this.#stage.height ? this.#stage.height / height : 1;
      rail.style.cssText = `--em: ${scale * shrunk * UNITS_PER_EM}px; max-width: ${em(width)}`;
      this.#felt.style.height = em(height);
      this.#felt.classList.toggle("low", low);
      setAttributes(this.#felt, { "aria-label": scene?.label ?? null, "data-dir": scene?.dir ?? null });
      this.#description.textContent = scene?.text ?? "";

      moving &&= before?.kind === scene?.kind;
      const keys = new Set(sprites.map((sprite) => sprite.key));
      for (const [key, { node, sprite }] of this.#shown) {
        if (keys.has(key)) continue;
        this.#shown.delete(key);
        this.#leave(node, sprite, moving, moving && exit?.(sprite, before));
      }
      let previous = this.#description, arrivals = 0;
      sprites.forEach((sprite, depth) => {
        const old = this.#shown.get(sprite.key);
        const node = old?.node ?? document.createElement("div");
        this.#dress(node, sprite, old?.sprite, depth);
        // Reading and tab order follow the order on the table; a button is moved only if it has to be.
        if (!old) previous.after(node);
        else if (sprite.name && previous.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING) previous.after(node);
        if (sprite.name) previous = node;
        if (moving && old) this.#glide(node, old.sprite, sprite);
        else if (moving) this.#arrive(node, sprite, sprite.card === undefined ? 0 : arrivals++);
        this.#shown.set(sprite.key, { node, sprite });
      });
      this.#fitNames();
      if (hadFocus && !this.#buttons().includes(document.activeElement)) this.#refocus();
    };

    #dress = (node, sprite, old, depth) => {
      if (sprite.html !== old?.html || sprite.picture !== old.picture) fill(node, sprite, old);
      node.className = `sprite ${sprite.look}`;
      Object.assign(node.style, { width: em(sprite.w), height: em(sprite.h), transform: pose(sprite), zIndex: depth });
      const button = Boolean(sprite.name);
      setAttributes(node, {
        "data-card": sprite.card || null,
        role: button ? "button" : null,
        tabindex: button ? "0" : null,
        "aria-pressed": button && node.classList.contains("selected") ? "true" : null,
        "aria-hidden": button ? null : "true",
      });
    };

    #glide = (node, old, sprite) => {
      if (old.x === sprite.x && old.y === sprite.y) return;
      const size = sprite.card === undefined ? 1 : old.w / sprite.w;
      animate(node, { transform: [pose(old, size), pose(sprite)] }, MOTION);
    };

    // Cards that arrive together come one after another, as from a dealer's hand.
    #arrive = (node, sprite, place) => {
      const start = sprite.from ? pose(sprite.from, sprite.turned ? "0, .6" : ".6") : pose(sprite, ".85");
      const delay = Math.min(place * (sprite.turned ? 90 : 14), 540);
      const frames = [{ transform: start, opacity: 0 }, { opacity: 1, offset: 0.25 }, { transform: pose(sprite), opacity: 1 }];
      animate(node, frames, { ...MOTION, delay, fill: "backwards" });
    };

    #leave = (node, sprite, moving, target) => {
      if (!moving) return node.remove();
      setAttributes(node, { "data-card": null, role: null, tabindex: null, "aria-pressed": null, "aria-hidden": "true" });
      node.classList.add("leaving");
      const end = target ? pose(target, ".5") : pose(sprite);
      const timing = { ...MOTION, duration: target ? 460 : 140, fill: "forwards" };
      const frames = [{ transform: pose(sprite), opacity: 1 }, { opacity: 1, offset: target ? 0.8 : 0 }, { transform: end, opacity: 0 }];
      animate(node, frames, timing).finished.catch(() => {}).then(() => node.remove());
    };

    #buttons = () => {
      return [...this.#felt.querySelectorAll("[role=button]")];
    };

    // Between turns the table itself holds the focus, so that the keyboard is back in the hand when it is due.
    #refocus = () => {
      const buttons = this.#buttons();
      const next = buttons.find((button) => !button.classList.contains("dim")) ?? buttons[0] ?? this.#felt;
      next.focus({ preventScroll: true });
    };

    #pick = (event) => {
      const value = event.target.closest("[role=button]")?.dataset.card;
      // The second half of a double tap may land on the card that slid into the gap.
      if (!value || (event.detail > 1 && value !== this.#lastPicked)) return;
      this.#lastPicked = value;
      this.dispatchEvent(new CustomEvent("ct-pick", { bubbles: true, detail: { value } }));
    };

    #key = (event) => {
      const buttons = this.#buttons();
      const place = buttons.indexOf(event.target);
      if (place < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key in ARROWS) buttons[(place + ARROWS[event.key] + buttons.length) % buttons.length].focus();
      else if (event.key === "Home" || event.key === "End") buttons[event.key === "Home" ? 0 : buttons.length - 1].focus();
      else if (event.key !== "Enter" && event.key !== " ") return;
      else if (!event.repeat) this.#pick(event);
      event.preventDefault();
      // A lesson steps with the same keys.
      event.stopPropagation();
    };
  }

  // A dropped connection must not leave the page without its table.
  function define() {
    Promise.all(PARTS.map((part) => CardTutor.load(`js/table/${part}.js`))).then(
      () => customElements.define("ct-table", Table),
      () => setTimeout(define, RETRY_MS),
    );
  }
  define();
})();
