// Turns taps, forms and links into acts and navigation. `data-do` names the act.
CardTutor.listen = ({ send, go }) => {
  // One byte over the limit is enough for the server to refuse a file.
  const FILE_BYTES = 2 * 1024 * 1024 + 1;
  const TYPING_PAUSE = 160;
  const PAGE = /^(|learn|examples|play|odds|rules|score|classroom)$/;
  const home = new URL("./", location.href).href;
  let typing;

  function actOf(source, value, submitter) {
    const form = source.form ?? source.closest("form");
    const entries = form ? [...new FormData(form)].filter(([, field]) => typeof field === "string") : [];
    if (submitter?.name) entries.push([submitter.name, submitter.value]);
    return {
      name: source.dataset.do,
      value: String(value ?? source.dataset.value ?? (source.matches("input, select, textarea") ? source.value : "")),
      fields: Object.fromEntries(entries),
      move: source.closest("[data-move]")?.dataset.move ?? "",
    };
  }

  function isOurs(address) {
    const path = address.origin + address.pathname;
    return path.startsWith(home) && PAGE.test(path.slice(home.length));
  }

  document.addEventListener("click", (event) => {
    if (event.defaultPrevented) return;
    const button = event.target.closest(":is(button, a, [role=button])[data-do]");
    if (button) {
      event.preventDefault();
      if (button.getAttribute("aria-disabled") !== "true") send(actOf(button, null, button));
      return;
    }
    const link = event.target.closest("a[href]");
    if (!link || link.target || link.hasAttribute("download") || link.getAttribute("href").startsWith("#")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const address = new URL(link.getAttribute("href"), location.href);
    if (isOurs(address) && go(address, link.hasAttribute("data-language"))) event.preventDefault();
  });

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented) return;
    clearTimeout(typing);
    if (form.dataset.do) {
      event.preventDefault();
      send(actOf(form, event.submitter?.dataset.value, event.submitter));
      return;
    }
    const address = new URL(form.getAttribute("action") ?? "", location.href);
    address.search = new URLSearchParams(new FormData(form, event.submitter));
    if (form.method === "get" && isOurs(address) && go(address, false)) event.preventDefault();
  });

  document.addEventListener("ct-pick", (event) => {
    const source = event.target.closest("[data-do]:not(form)");
    if (source) send(actOf(source, event.detail.value));
  });

  document.addEventListener("input", (event) => {
    const source = event.target.closest("[data-do][data-on=input]");
    if (!source) return;
    clearTimeout(typing);
    typing = setTimeout(() => source.isConnected && send(actOf(source)), TYPING_PAUSE);
  });

  document.addEventListener("change", ({ target }) => {
    const source = target.closest("[data-do][data-on=change]");
    if (target.type === "file" && target.dataset.do && target.files.length) sendFile(target);
    else if (source) send(actOf(source));
  });

  function sendFile(input) {
    const [file] = input.files;
    const act = actOf(input, file.name);
    const reader = new FileReader();
    reader.onloadend = () => {
      send({ ...act, file: reader.result?.split(",")[1] ?? "" });
      input.value = "";
    };
    reader.readAsDataURL(file.slice(0, FILE_BYTES));
  }
};
