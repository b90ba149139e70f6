// <ct-search>: search with no server. It holds every rule, hidden, and shows those that answer its form's query.
(() => {
  const PARTS = ["spelling", "reading", "index"].map((name) => `js/search/${name}.js`);
  const TYPING_PAUSE = 160;
  const ECHO_LENGTH = 120;
  let search;

  // The ids of the rules that answer a query, best first. The index is only loaded once it is wanted.
  CardTutor.search = async (query) => {
    await Promise.all(PARTS.map(CardTutor.load));
    search ??= CardTutor.lookup.open(CardTutor.lookup);
    return search(query);
  };

  class Search extends HTMLElement {
    connectedCallback() {
      if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => this.start());
      else this.start();
    }

    start() {
      if (this.field) return;
      const form = document.getElementById(this.dataset.form);
      let typing;
      this.field = form.elements.q;
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        this.answer();
      });
      form.addEventListener("input", () => {
        clearTimeout(typing);
        typing = setTimeout(() => this.answer(), TYPING_PAUSE);
      });
      this.field.value ||= (new URLSearchParams(location.search).get("q") ?? "").slice(0, this.field.maxLength);
      if (this.field.value) this.answer();
    }

    async answer() {
      const query = this.field.value.trim();
      const found = query ? await CardTutor.search(query).catch(() => null) : [];
      if (query !== this.field.value.trim()) return;
      const [results, nothing, failed] = ["results", "nothing", "failed"].map((name) => this.querySelector(`[data-${name}]`));
      const shown = (found ?? []).map((rule) => results.querySelector(`[data-rule="${rule}"]`));
      for (const result of results.children) result.hidden = !shown.includes(result);
      results.prepend(...shown);
      failed.hidden = found !== null;
      nothing.hidden = found?.length !== 0;
      nothing.querySelector("bdi").textContent = query.length > ECHO_LENGTH ? `${query.slice(0, ECHO_LENGTH)}…` : query;
      this.toggleAttribute("data-asked", Boolean(query));
      CardTutor.setAddress({ q: query || null });
      if (query) CardTutor.announce((shown[0]?.querySelector(".rule-answer") ?? (found ? nothing : failed)).textContent);
    }
  }
  customElements.define("ct-search", Search);
})();
