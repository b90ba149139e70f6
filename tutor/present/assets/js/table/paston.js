// The Paston table: one seat at the bottom, the others clockwise, at the top left and the top right.
CardTutor.table.paston = (() => {
  const PLATE_HEIGHT = 38;
  const MIDDLE_Y = 163;
  const NEAR_PLATE_Y = 232;

  function seatPlaces({ width, height }) {
    const w = Math.min(170, width / 2 - 27);
    const far = (side) => {
      const x = width / 2 + side * Math.max(w / 2 + 13, width / 4 - 4);
      return { x, y: 32, w, hand: { x, y: 78 }, play: { x: width / 2 + side * 53, y: MIDDLE_Y - 2, turn: side * 4 } };
    };
    const x = width / 2;
    return [{ x, y: NEAR_PLATE_Y, w, hand: { x, y: height - 64 }, play: { x, y: MIDDLE_Y + 7, turn: 0 } }, far(-1), far(1)];
  }

  function plate(player, place) {
    const { art, parts } = CardTutor.table;
    const { tricks, gain } = player;
    const count = tricks ? parts.span(`tricks ${tricks.taken >= tricks.target ? "reached" : ""}`, tricks.text) : "";
    const dealer = player.dealer ? `<i class="deck" title="${parts.escape(player.dealer)}"></i>` : "";
    const points = gain ? parts.span(`points ${["lost", "", "won"][gain.sign + 1]}`, gain.text) : "";
    const crown = player.declarer || player.winner ? art.icon("crown") : "";
    const role = player.role ? parts.span("role", player.role) : parts.span("note", player.dealer);
    const html = `<div><span class="who">${parts.name(player.name)}${parts.span("note", player.note)}</span>${points}${parts.span("total", player.total)}</div>
      <div><span class="who">${crown}${role}</span>${count}</div>${dealer}`;
    const look = `plate wide ${parts.flags(player, "turn", "lit", "declarer", "winner", "out")}`;
    return parts.box(`seat${player.id}`, look, place.x, place.y, place.w, PLATE_HEIGHT, html);
  }

  // Where each card of a hand lies: [x, y, width, turn].
  function nearHand(cards, stage) {
    const { spread, twoRows, tooTight } = CardTutor.table.parts;
    const middle = stage.width / 2;
    if (cards[0] && tooTight(cards.length, stage.width - 92, stage)) {
      return twoRows(cards, 7).flatMap((row, depth) =>
        spread(row.length, middle, stage.width - 82, 53).map((x) => [x, 292 + depth * 42, 50, 0]),
      );
    }
    const [width, pitch] = cards[0] ? [64, 54] : [50, 20];
    return spread(cards.length, middle, stage.width - 104, pitch).map((x) => {
      const lean = (x - middle) / middle;
      return [x, 312 + lean * lean * 11, width, lean * 7];
    });
  }

  function farHand(cards, { x, y }, stage) {
    const { spread, twoRows } = CardTutor.table.parts;
    if (!cards[0]) return spread(cards.length, x, 104, 11).map((at) => [at, y - Math.abs(at - x) ** 2 / 600 + 2, 30, (x - at) / 5]);
    const room = stage.width / 2 - 54;
    const rows = (cards.length - 1) * 23 > room ? twoRows(cards, 6) : [cards];
    return rows.flatMap((row, depth) => spread(row.length, x, room, 34).map((at) => [at, y + depth * 23, 32, 0]));
  }

  function hand(scene, player, place, near, stage) {
    const cards = player.hand ?? [];
    const spots = near ? nearHand(cards, stage) : farHand(cards, place.hand, stage);
    return cards.map((card, index) => {
      const [x, y, width, turn] = spots[index];
      const key = card ? (scene.asDealt ? "dealt" : "") + card : `back${player.id}/${index}`;
      const kinds = [player.out && "out", scene.fresh?.includes(card) && "fresh"].filter(Boolean);
      const from = { x: stage.width / 2, y: MIDDLE_Y };
      return CardTutor.table.parts.card(scene, key, card, x, y, width, { turn, kinds, from });
    });
  }

  function ladder(steps, stage, y) {
    const { art, parts } = CardTutor.table;
    const width = Math.min(68, (stage.width - 30) / steps.length - 3);
    return parts.spread(steps.length, stage.width / 2, stage.width, width + 3).map((x, index) => {
      const step = steps[index];
      const foot = step.by ? parts.name(step.by) : parts.span("times", step.times);
      const html = `${art.suit(step.suit)}${parts.span("title", step.name)}${foot}`;
      const look = `step ${parts.flags(step, "top", "gone")}`;
      return parts.box(`step${index}`, look, x, y + 4 - index * 2, width, 56, html);
    });
  }

  function contract({ title, suit, name, times }, x, y) {
    const { art, parts } = CardTutor.table;
    const html = parts.span("times", title) + art.suit(suit) + parts.span("title", name) + parts.span("times", times);
    return parts.box("contract", "step contract", x, y, 58, 74, html);
  }

  function smallPile(scene, id, title, cards, x, y, moreOf = () => ({})) {
    const { parts } = CardTutor.table;
    const xs = parts.spread(cards.length, x, 42, 24);
    return [
      ...cards.map((card, index) => {
        const key = card && !(scene.asDealt && id !== "last") ? card : `${id}${index}`;
        return parts.card(scene, key, card, xs[index], y, 27, moreOf(index));
      }),
      parts.box(`title-${id}`, "caption quiet", x, y - 27, 76, 14, parts.span("", title)),
    ];
  }

  return (scene, stage) => {
    const { art, parts } = CardTutor.table;
    const middle = stage.width / 2;
    const places = seatPlaces(stage);
    const placeOf = (id) => places[scene.seats.findIndex((player) => player.id === id)];
    const wing = Math.min(middle - 47, 160);
    const sprites = [parts.box("way", "way", middle, 32, 18, 18, art.icon("onward"))];

    if (scene.empty) sprites.push(parts.card(scene, "pack", "", middle, MIDDLE_Y - 22, 54, { kinds: ["pack"] }));
    const farCardsOpen = scene.seats[1].hand?.[0];
    if (scene.ladder) sprites.push(...ladder(scene.ladder, stage, farCardsOpen ? MIDDLE_Y : MIDDLE_Y - 10));
    if (scene.contract) sprites.push(contract(scene.contract, scene.trick ? middle - wing : middle, MIDDLE_Y - 2));
    for (const { id, title, cards } of scene.piles ?? []) {
      sprites.push(...smallPile(scene, id, title, cards, middle + (id === "prikup" ? -wing : wing), NEAR_PLATE_Y + 1));
    }
    if (scene.last) {
      const { plays, winner, title } = scene.last;
      const moreOf = (index) => ({ kinds: plays[index][0] === winner ? ["won"] : [] });
      sprites.push(...smallPile(scene, "last", title, plays.map((play) => play[1]), middle + wing, MIDDLE_Y + 4, moreOf));
    }
    for (const [id, card] of scene.trick?.plays ?? []) {
      const { play, hand } = placeOf(id);
      const kinds = id === scene.trick.winner ? ["won"] : [];
      sprites.push(parts.card(scene, card, card, play.x, play.y, 50, { turn: play.turn, from: hand, kinds }));
    }
    if (scene.trick?.winner) {
      const { name } = scene.seats.find((player) => player.id === scene.trick.winner);
      const html = parts.span("", scene.trick.title) + parts.name(name);
      sprites.push(parts.box("taker", "caption quiet taker", middle + wing, MIDDLE_Y, 72, 36, html));
    }
    if (scene.result && !scene.seats[0].hand) {
      const html = parts.span("pill gold", scene.result);
      sprites.push(parts.box("result", "caption result", middle, places[0].hand.y - 6, stage.width - 50, 40, html));
    }
    scene.seats.forEach((player, index) => {
      sprites.push(plate(player, places[index]), ...hand(scene, player, places[index], !index, stage));
    });
    // The trick before last goes to whoever took it.
    const exit = ({ card }, before) =>
      before.last?.plays.some((play) => play[1] === card) ? placeOf(before.last.winner) : null;
    return { height: stage.height, sprites, exit };
  };
})();
