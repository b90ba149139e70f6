// The pieces that layouts are made of. A sprite is {key, x, y, w, h, look, html}, placed by its centre in table
// units. One that keeps its key between scenes glides; a new one comes `from` a point, or fades in.
// Its `picture`, if it has one, is a single element that goes before the `html`.
CardTutor.table.parts = (() => {
  const SMALL_BELOW = 42;
  const CARD_SHAPE = 1.4;
  // Pixels of each card that a fingertip needs; with less, a hand takes two rows.
  const FINGER = 38;
  const BADGES = ["wrong", "selected", "highlight", "fresh"];

  const escape = (text) => String(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const span = (look, text) => (text ? `<span class="${look}">${escape(text)}</span>` : "");
  const name = (text) => `<bdi class="name" dir="auto">${escape(text)}</bdi>`;
  const flags = (source, ...names) => names.filter((flag) => source[flag]).join(" ");
  const box = (key, look, x, y, w, h, html, more) => ({ key, look, x, y, w, h, html, ...more });
  const caption = (key, x, y, w, text) => box(key, "caption", x, y, w, 16, span("", text));

  // `card` is a record name, or "" for one that lies face down.
  function card(scene, key, card, x, y, w, more = {}) {
    const { art } = CardTutor.table;
    const marks = Object.keys(scene.marks).filter((kind) => scene.marks[kind].includes(card));
    const kinds = [...marks, ...(more.kinds ?? [])];
    const tag = scene.tags?.[card];
    const spoken = kinds.includes("pick") ? [...[card, ...marks].map((word) => scene.words[word]), tag] : [];
    const badge = BADGES.find((kind) => kinds.includes(kind));
    const name = spoken.filter(Boolean).join(", ");
    const html = card
      ? (badge ? `<i class="pin ${badge}">${art.icon(badge)}</i>` : "") +
        (tag ? `<span class="tag" aria-hidden="true">${escape(tag)}</span>` : "") +
        span("sr-only", name)
      : "";
    const picture = card ? art.face(card, w < SMALL_BELOW) : "";
    const raised = kinds.includes("selected") ? w / 7 : 0;
    const look = ["card", card ? "" : "back", w < SMALL_BELOW ? "mini" : "", ...kinds].join(" ");
    return box(key, look, x, y - raised, w, w * CARD_SHAPE, html, { ...more, card, name, picture });
  }

  // The x of each of `count` things centred on x: `pitch` apart, or closer if `room` is short.
  function spread(count, x, room, pitch) {
    const step = Math.min(pitch, room / Math.max(count - 1, 1));
    return Array.from({ length: count }, (_, place) => x + (place - (count - 1) / 2) * step);
  }

  // Two rows of at most `most` cards, parted between suits where that is possible.
  function twoRows(cards, most) {
    const half = Math.ceil(cards.length / 2);
    const fits = (cut) => cut <= most && cards.length - cut <= most;
    const betweenSuits = (cut) => cards[cut - 1]?.slice(-1) !== cards[cut]?.slice(-1);
    const cut = [half, half - 1, half + 1].find((cut) => fits(cut) && betweenSuits(cut)) ?? half;
    return [cards.slice(0, cut), cards.slice(cut)];
  }

  const tooTight = (count, room, stage) => count > 1 && (room / (count - 1)) * stage.scale < FINGER;

  return { CARD_SHAPE, escape, span, name, flags, box, caption, card, spread, twoRows, tooTight };
})();
