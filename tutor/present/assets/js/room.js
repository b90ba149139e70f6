// The pages /join and /teach. The server draws them; this keeps the secret, sends orders and paints.
(() => {
  const [site, main, root, refusal] = ["site", "main", "room", "refusal"].map((id) => document.getElementById(id));
  const { role, digits } = main.dataset;
  const STORAGE = `classroom.${role}`;
  const KEPT_SECRETS = 100;
  const params = () => new URLSearchParams(location.search);
  const outbox = [];
  const troubles = new Set();
  let room = params().get("room") ?? "";
  let secret = "", held = null, said = [], offline;

  function savedSecrets() {
    try {
      const { format, secrets } = JSON.parse(CardTutor.store.get(STORAGE));
      return format === 1 ? { ...secrets } : {};
    } catch {
      return {};
    }
  }

  // The tab's history keeps a copy, which survives a reload where storage is blocked.
  function keepSecret() {
    const secrets = Object.fromEntries([...Object.entries(savedSecrets()).slice(1 - KEPT_SECRETS), [room, secret]]);
    CardTutor.store.set(STORAGE, JSON.stringify({ format: 1, secrets }));
    history.replaceState({ room, secret }, "");
  }

  const wellFormed = (text) => (typeof text === "string" && /^[\w-]{32,64}$/.test(text) ? text : "");
  const knownSecret = () => wellFormed(savedSecrets()[room]) || (history.state?.room === room ? wellFormed(history.state.secret) : "");
  const newSecret = () => [...crypto.getRandomValues(new Uint8Array(20))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

  const line = CardTutor.roomLine({
    secret: () => secret,
    onTrouble(kind, is) {
      troubles[is ? "add" : "delete"](kind);
      if (troubles.size) offline ??= CardTutor.toast(main.dataset.offline);
      else offline = offline?.remove();
    },
  });
  const path = (name) => `rooms/${/^\w{1,64}$/.test(room) ? room : "none"}/${name}`;
  const listen = () => line.listen(path(role), { site: new URL("./", location.href).href, host: params().get("host") ?? "" }, paint);

  function paint(html) {
    // A picture drawn before the last order arrived would undo what was just typed.
    held = outbox.length ? html : null;
    if (held) return;
    const [focused, step] = [document.activeElement, root.firstElementChild?.dataset.move];
    const place = root.contains(focused) && (focused.closest("details") ?? root);
    CardTutor.morph(root, html);
    const moved = root.firstElementChild?.dataset.move !== step;
    if (moved) {
      refusal.hidden = true;
      if (role === "student") scrollTo(0, 0);
    }
    if (place && (!root.contains(document.activeElement) || document.activeElement.disabled)) {
      const heir = place.querySelector("[data-refocus]") ?? root.querySelector("[data-focus]");
      (heir ?? main).focus({ preventScroll: true });
    }
    const texts = [...root.querySelectorAll("[data-say]")].map((node) => node.textContent.trim());
    const news = texts.filter((text) => text && !said.includes(text));
    CardTutor.announce(news.join(" "));
    if (news.length && !moved) root.querySelector("#reply")?.scrollIntoView({ block: "nearest" });
    said = texts;
    site.dataset.busy = false;
    site.dispatchEvent(new CustomEvent("ct-painted", { bubbles: true }));
  }

  function refuse(error) {
    refusal.textContent = error.message;
    refusal.hidden = false;
  }

  async function enter(found) {
    room = (await found).room;
    CardTutor.setAddress({ room, lesson: null });
    keepSecret();
    listen();
  }

  // Orders that are not simply passed on to the room.
  const special = {
    async join(order) {
      secret = knownSecret() || secret;
      keepSecret();
      await line.ask(path(role), order);
      listen();
    },
    key({ fields }) {
      secret = wellFormed(fields.key.trim());
      return enter(line.ask("rooms/mine"));
    },
    async download({ value }) {
      const href = URL.createObjectURL(await line.ask(path(`${value}.csv`)));
      Object.assign(document.createElement("a"), { href, download: `${value}.csv` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    host({ value }) {
      CardTutor.setAddress({ host: value });
      listen();
    },
    // The key is never put on the page, and plain HTTP has no navigator.clipboard.
    "copy-key"() {
      const fill = (event) => {
        event.clipboardData.setData("text/plain", secret);
        event.preventDefault();
        CardTutor.toast(main.dataset.keyCopied, 3000);
      };
      document.addEventListener("copy", fill);
      document.execCommand("copy");
      document.removeEventListener("copy", fill);
    },
  };

  async function send(order) {
    // A second tap on the same thing, before the first was answered, is a slip of the finger.
    if (JSON.stringify(outbox.at(-1)) === JSON.stringify(order) || outbox.push(order) > 1) return;
    refusal.hidden = true;
    site.dataset.busy = true;
    for (; outbox.length; outbox.shift()) {
      const carryOut = special[outbox[0].name] ?? ((plain) => line.ask(path(role), plain));
      try {
        await carryOut(outbox[0]);
      } catch (error) {
        refuse(error);
      }
    }
    site.dataset.busy = false;
    if (held) paint(held);
  }

  function addOne(field) {
    const count = Number([...field.value].map((sign) => (digits.includes(sign) ? digits.indexOf(sign) : sign)).join(""));
    if (!Number.isInteger(count)) return;
    field.value = String(count + 1).replace(/\d/g, (digit) => digits[digit]);
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }

  document.addEventListener("click", (event) => {
    const question = event.target.closest("[data-do]")?.closest("[data-confirm]")?.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
    const adder = event.target.closest("[data-add]");
    if (adder) addOne(document.getElementById(adder.dataset.add));
    const language = event.target.closest("a[data-language]");
    if (language) {
      // A reload keeps the history's copy of the secret, which following the link would lose.
      event.preventDefault();
      CardTutor.setAddress({ lang: language.dataset.language });
      location.reload();
    }
  }, true);

  // A phone that slept has a dead line; and a browser allows a site only six open at once.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) line.hangUp();
    else if (!params().has("lesson")) listen();
  });

  CardTutor.listen({ send, go: () => false });
  secret = knownSecret() || newSecret();
  if (role === "teacher" && params().has("lesson")) {
    enter(line.ask("rooms", { name: "open", value: params().get("lesson") })).catch((error) => {
      root.replaceChildren();
      refuse(error);
      site.dataset.busy = false;
    });
  } else listen();
})();
