// The pages /join and /teach. The server draws them and the client runs them; this holds the room and its secret.
(() => {
  const root = document.getElementById("site");
  const role = CardTutor.word("role");
  if (!root || !role) return;
  const params = () => new URLSearchParams(location.search);
  const secrets = CardTutor.secrets(`classroom.${role}`);
  // A chat program may have left a full stop on the end of the link.
  let room = /^\w{0,64}/.exec(params().get("room") ?? "")?.[0] ?? "";
  const lesson = role === "teacher" ? params().get("lesson") : null;
  if (lesson !== null) room = "";
  let secret = secrets.find(room) || secrets.fresh();

  /** @param {string} path */
  function addressOf(path) {
    const site = new URL("./", location.href).href;
    const query = new URLSearchParams({
      lang: document.documentElement.lang,
      site,
      host: params().get("host") ?? "",
    });
    return `${site}${path}?${query}`;
  }

  const line = CardTutor.pushLine({
    address() {
      const entering = role === "teacher" && !room;
      return { href: addressOf(entering ? "rooms" : `rooms/${room || "none"}/${role}`), pushes: !entering };
    },
    secret: () => secret,
    onReply(reply) {
      if (room || !reply.room) return;
      room = reply.room;
      CardTutor.setAddress({ room, lesson: null });
      secrets.keep(room, secret);
      line.restart();
    },
  });

  /** @param {string} name */
  async function download(name) {
    const response = await fetch(addressOf(`rooms/${room}/${name}`), { headers: line.headers() }).catch(
      () => null,
    );
    const file = response?.ok ? await response.blob().catch(() => null) : null;
    const refusal = file ? null : await response?.json().catch(() => null);
    CardTutor.notice("download", file ? null : (refusal?.message ?? CardTutor.word("notDownloaded")));
    if (file) CardTutor.download(name, file);
  }

  // The key is never put on the page, and plain HTTP has no navigator.clipboard.
  function copyKey() {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", secret);
      event.preventDefault();
      CardTutor.toast(CardTutor.word("keyCopied"), 3000);
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }

  /** Acts that stay in the browser. @type {Record<string, (act: ActDraft) => void>} */
  const local = {
    download: ({ value }) => download(value ?? ""),
    "copy-key": copyKey,
    phones: ({ value }) => CardTutor.switchPhones(value ?? ""),
    host({ value }) {
      CardTutor.setAddress({ host: value });
      line.restart();
    },
    // A key goes in a header like any secret, and never in the outbox.
    "use-key"({ fields }) {
      [room, secret] = ["", secrets.checked(fields?.key?.trim())];
      client.send({ name: "key" });
    },
  };

  /** @param {ActDraft} act */
  function intercept(act) {
    if (act.name === "join") secrets.keep(room, secret);
    local[act.name]?.(act);
    return act.name in local;
  }

  /** @type {string[]} */
  let said = [];
  /** @type {string | null | undefined} */
  let step;
  root.addEventListener("ct-painted", () => {
    const before = step;
    step = root.firstElementChild?.getAttribute("data-move");
    const texts = [...root.querySelectorAll("[data-say]")].map((node) => node.textContent?.trim() ?? "");
    const news = texts.filter((text) => text && !said.includes(text));
    said = texts;
    CardTutor.announce(news.join(" "));
    if (step !== before && role === "student") scrollTo(0, 0);
    else if (news.length) root.querySelector("#reply")?.scrollIntoView({ block: "nearest" });
  });

  CardTutor.changeLanguageByReload();

  // Two tabs at the nickname form are one student.
  addEventListener("storage", () => {
    const kept = room && secrets.find(room);
    if (!kept || kept === secret) return;
    secret = kept;
    line.restart();
  });

  /** `studio.<id>` is a lesson that this browser keeps. @param {string} key @returns {Record<string, string>} */
  function draftNamed(key) {
    const source = key.startsWith("studio.") && CardTutor.store.read(key).source;
    return source ? { source } : {};
  }

  // A page that opens a room has nothing to ask before that.
  const client = CardTutor.connect(root, line, { page: role, first: lesson === null ? null : {}, intercept });
  if (lesson !== null) {
    secrets.keep("", secret);
    client.send({ name: "open", value: lesson, fields: draftNamed(lesson) });
  }
})();
