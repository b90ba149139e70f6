// The Paston table: one seat at the bottom, the others clockwise, at the top left and the top right.
CardTutor.table.paston = (() => {
  // The units that a low table needs to spare for a second row of the near hand.
  const SECOND_ROW = 44;

  // The heights of things, and their distances from the top.
  function measures({ low, height, spare }, farCardsOpen) {
    if (!low) {
      return {
        plate: 38, farPlate: 32, farHand: 78, farCard: 32, farBack: 30, farRow: 23, middle: 163, trickCard: 50,
        ladder: farCardsOpen ? 163 : 153, step: 56, contract: 74, nearPlate: 232, nearHand: height - 64,
      };
    }
    const nearPlate = 177 + (spare < SECOND_ROW ? spare : spare - SECOND_ROW);
    const [top, bottom] = [farCardsOpen ? 104 : 80, nearPlate - 19];
    const [middle, room] = [(top + bottom) / 2, bottom - top];
    return {
      plate: 35, farPlate: 25, farHand: 64, farCard: 28, farBack: 20, farRow: 19, middle, trickCard: Math.min(50, room / 1.55),
      ladder: middle - 1, step: Math.min(56, room - 6), contract: Math.min(74, room - 2), nearPlate, nearHand: height - 32,
    };
  }

  function seatPlaces({ width }, at) {
    const w = Math.min(170, width / 2 - 27);
    const far = (side) => {
      const x = width / 2 + side * Math.max(w / 2 + 13, width / 4 - 4);
      const play = { x: width / 2 + side * (at.trickCard + 3), y: at.middle - 2, turn: side * 4 };
      return { x, y: at.farPlate, w, h: at.plate, hand: { x, y: at.farHand }, play };
    };
    const x = width / 2;
    const play = { x, y: at.middle + (at.trickCard - 36) / 2, turn: 0 };
    return [{ x, y: at.nearPlate, w, h: at.plate, hand: { x, y: at.nearHand }, play }, far(-1), far(1)];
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
    const look = `plate wide ${parts.flags(player, "turn", "lit", "declarer", "winner", "out")} ${player.face ? "faced" : ""}`;
    return parts.box(`seat${player.id}`, look, place.x, place.y, place.w, place.h, html, { picture: player.face });
  }

  // Where each card of a hand lies: [x, y, width, turn].
  function nearHand(cards, stage) {
    const { spread, twoRows, tooTight } = CardTutor.table.parts;
    const middle = stage.width / 2;
    if (stage.low) return lowHand(cards, stage);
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

  function lowHand(cards, stage) {
    const { spread, twoRows, tooTight } = CardTutor.table.parts;
    const roomy = stage.spare >= SECOND_ROW;
    const rows = roomy && cards[0] && tooTight(cards.length, stage.width - 76, stage) ? twoRows(cards, 7) : [cards];
    const width = !roomy ? 37 : rows.length > 1 ? 44 : 56;
    const y = stage.height - 7 - width * 0.7;
    return rows.flatMap((row, depth) =>
      spread(row.length, stage.width / 2, stage.width - 26 - width, cards[0] ? width + 3 : 16)
        .map((x) => [x, y - (rows.length - 1 - depth) * 35, width, 0]),
    );
  }

  function farHand(cards, { x, y }, stage, { farBack, farCard, farRow }) {
    const { spread, twoRows } = CardTutor.table.parts;
    if (!cards[0]) return spread(cards.length, x, 104, 11).map((at) => [at, y - Math.abs(at - x) ** 2 / 600 + (farBack - 26) / 2, farBack, (x - at) / 5]);
    const room = stage.width / 2 - 54;
    const rows = (cards.length - 1) * 23 > room ? twoRows(cards, 6) : [cards];
    return rows.flatMap((row, depth) => spread(row.length, x, room, farCard + 2).map((at) => [at, y + depth * farRow, farCard, 0]));
  }

  function hand(scene, player, place, near, stage, at) {
    const cards = player.hand ?? [];
    const spots = near ? nearHand(cards, stage) : farHand(cards, place.hand, stage, at);
    return cards.map((card, index) => {
      const [x, y, width, turn] = spots[index];
      const key = card ? (scene.asDealt ? "dealt" : "") + card : `back${player.id}/${index}`;
      const kinds = [player.out && "out", scene.fresh?.includes(card) && "fresh"].filter(Boolean);
      const from = { x: stage.width / 2, y: at.middle };
      return CardTutor.table.parts.card(scene, key, card, x, y, width, { turn, kinds, from });
    });
  }

  function ladder(steps, stage, at) {
    const { art, parts } = CardTutor.table;
    const width = Math.min(68, (stage.width - 30) / steps.length - 3);
    return parts.spread(steps.length, stage.width / 2, stage.width, width + 3).map((x, index) => {
      const step = steps[index];
      const foot = step.by ? parts.name(step.by) : parts.span("times", step.times);
      const html = `${art.suit(step.suit)}${parts.span("title", step.name)}${foot}`;
      const look = `step ${parts.flags(step, "top", "gone")}`;
      return parts.box(`step${index}`, look, x, at.ladder + (2 - index) * (stage.low ? 1 : 2), width, at.step, html);
    });
  }

  function contract({ title, suit, name, times }, x, at) {
    const { art, parts } = CardTutor.table;
    const html = parts.span("times", title) + art.suit(suit) + parts.span("title", name) + parts.span("times", times);
    const look = `step contract ${at.contract < 74 ? "short" : ""}`;
    return parts.box("contract", look, x, at.middle - 2, at.contract < 74 ? 70 : 58, at.contract, html);
  }

  // On a low table the title lies across the foot of the cards.
  function smallPile(scene, id, title, cards, { x, y, low }, moreOf = () => ({})) {
    const { parts } = CardTutor.table;
    const xs = parts.spread(cards.length, x, 42, 24);
    return [
      ...cards.map((card, index) => {
        const key = card && !(scene.asDealt && id !== "last") ? card : `${id}${index}`;
        return parts.card(scene, key, card, xs[index], y, low ? 25 : 27, moreOf(index));
      }),
      parts.box(`title-${id}`, "caption quiet pile", x, low ? y + 12 : y - 27, 76, 14, parts.span("", title)),
    ];
  }

  return (scene, stage) => {
    const { art, parts } = CardTutor.table;
    const middle = stage.width / 2;
    const at = measures(stage, scene.seats[1].hand?.[0]);
    const { low } = stage;
    const places = seatPlaces(stage, at);
    const placeOf = (id) => places[scene.seats.findIndex((player) => player.id === id)];
    const wing = Math.min(middle - 47, 160);
    const sprites = [parts.box("way", "way", middle, at.farPlate, 18, 18, art.icon("onward"))];

    if (scene.empty) sprites.push(parts.card(scene, "pack", "", middle, at.middle - 22, 54, { kinds: ["pack"] }));
    if (scene.ladder) sprites.push(...ladder(scene.ladder, stage, at));
    if (scene.contract) sprites.push(contract(scene.contract, scene.trick ? middle - wing : middle, at));
    for (const { id, title, cards } of scene.piles ?? []) {
      sprites.push(...smallPile(scene, id, title, cards, { x: middle + (id === "prikup" ? -wing : wing), y: at.nearPlate + 1, low }));
    }
    if (scene.last) {
      const { plays, winner, title } = scene.last;
      const moreOf = (index) => ({ kinds: plays[index][0] === winner ? ["won"] : [] });
      const place = { x: middle + wing, y: at.middle + (low ? 0 : 4), low };
      sprites.push(...smallPile(scene, "last", title, plays.map((play) => play[1]), place, moreOf));
    }
    for (const [id, card] of scene.trick?.plays ?? []) {
      const { play, hand } = placeOf(id);
      const kinds = id === scene.trick.winner ? ["won"] : [];
      sprites.push(parts.card(scene, card, card, play.x, play.y, at.trickCard, { turn: play.turn, from: hand, kinds }));
    }
    if (scene.trick?.winner) {
      const { name } = scene.seats.find((player) => player.id === scene.trick.winner);
      const html = parts.span("", scene.trick.title) + parts.name(name);
      sprites.push(parts.box("taker", "caption quiet taker", middle + wing, at.middle, 72, 36, html));
    }
    if (scene.result && !scene.seats[0].hand) {
      const html = parts.span("pill gold", scene.result);
      sprites.push(parts.box("result", "caption result", middle, places[0].hand.y - 6, stage.width - 50, 40, html));
    }
    scene.seats.forEach((player, index) => {
      sprites.push(plate(player, places[index]), ...hand(scene, player, places[index], !index, stage, at));
    });
    // The trick before last goes to whoever took it.
    const exit = ({ card }, before) =>
      before.last?.plays.some((play) => play[1] === card) ? placeOf(before.last.winner) : null;
    return { height: stage.height, sprites, exit };
  };
})();
