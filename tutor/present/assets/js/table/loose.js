// Rows of cards on a strip of felt.
CardTutor.table.cards = (scene, stage) => {
  const { art, parts } = CardTutor.table;
  const middle = stage.width / 2;
  const sprites = [];
  const copies = {};
  // The fewer the rows, the larger their cards.
  const [narrowest, widest] = { 1: [66, 88], 2: [52, 62] }[scene.rows?.length] ?? [50, 56];
  let top = 16;

  if (scene.trump) {
    const html = `<span class="pill">${art.suit(scene.trump.suit)}${parts.span("", scene.trump.title)}</span>`;
    sprites.push(parts.box("trump", "caption", middle, top + 10, stage.width - 40, 24, html));
    top += 32;
  }
  (scene.rows ?? []).forEach((row, number) => {
    const cards = row.cards ?? [];
    const width = Math.max(narrowest, Math.min(widest, (stage.width - 28) / cards.length - 8));
    const height = width * parts.CARD_SHAPE;
    const room = stage.width - 28 - width;
    // A hand keeps its shape once the question is answered, so this does not ask whether it can be picked.
    const wraps = cards.length > 8 && cards[0] && !row.captions && parts.tooTight(cards.length, room, stage);
    const lines = wraps ? parts.twoRows(cards, 7) : [cards];
    if (row.title) {
      sprites.push(parts.caption(`title${number}`, middle, top + 6, stage.width - 40, row.title));
      top += 20;
    }
    let place = 0;
    lines.forEach((line, depth) => {
      const xs = parts.spread(line.length, middle, room, row.captions ? 100 : width + 6);
      const y = top + 3 + height / 2 + depth * width * 0.9;
      line.forEach((card, index) => {
        // Several decks may give the same card twice.
        copies[card] = (copies[card] ?? 0) + 1;
        sprites.push(parts.card(scene, `${card}/${copies[card]}`, card, xs[index], y, width));
        const text = row.captions?.[place++];
        const pitch = line.length > 1 ? xs[1] - xs[0] : room;
        if (text) sprites.push(parts.caption(`under${number}/${place}`, xs[index], y + height / 2 + 13, pitch, text));
      });
    });
    top += height + (lines.length - 1) * width * 0.9 + (row.captions ? 32 : 14);
  });
  return { height: top + 6, sprites };
};
