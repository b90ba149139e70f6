// The Lansquenet table: seats anticlockwise from the bottom, the bank and the coup in the middle.
CardTutor.table.lansquenet = (() => {
  // For each number of players: the seats at the bottom, on the right, at the top and on the left.
  const SIDES = {
    2: [1, 0, 1, 0], 3: [1, 0, 2, 0], 4: [1, 1, 1, 1], 5: [1, 1, 2, 1], 6: [1, 2, 1, 2], 7: [1, 2, 2, 2],
    8: [1, 2, 3, 2], 9: [3, 2, 2, 2], 10: [3, 2, 3, 2], 11: [3, 3, 2, 3], 12: [3, 3, 3, 3],
  };
  const PLATE_HEIGHT = 38;
  const BANK_CHIP = "#d9a21b", BET_CHIP = "#c4162a";

  function seatPlaces(count, { width, height }) {
    const { spread } = CardTutor.table.parts;
    const [bottom, right, top, left] = SIDES[count] ?? crowded(count);
    const sideWidth = Math.min(104, 74 + (width - 340) / 5);
    const across = (seats, y, chipsY) => {
      const w = Math.max(30, Math.min(112, (width - 84) / seats - 8));
      return spread(seats, width / 2, width - 84 - w, width / 2.4).map((x) => ({ x, y, w, chipsY }));
    };
    const down = (seats, x) =>
      spread(seats, height / 2 - 10, 154, 112).map((y) => ({ x, y, w: sideWidth, chipsY: y + 33 }));
    const ring = [
      ...across(bottom, height - 32, height - 67),
      ...down(right, width - 11 - sideWidth / 2).reverse(),
      ...across(top, 35, 68).reverse(),
      ...down(left, 11 + sideWidth / 2),
    ];
    const first = Math.floor(bottom / 2);
    const inner = width - 2 * (left ? sideWidth + 16 : 24);
    return { places: [...ring.slice(first), ...ring.slice(0, first)], inner };
  }

  // A record may seat more than the sandbox does; the extra seats squeeze in at the top and bottom.
  const crowded = (count) => [Math.ceil((count - 6) / 2), 3, Math.floor((count - 6) / 2), 3];

  function seat(scene, player, place, bank) {
    const { art, parts } = CardTutor.table;
    const pin = (flag, icon) =>
      player[flag] ? `<i class="pin ${flag}" title="${parts.escape(player[flag])}">${art.icon(icon)}</i>` : "";
    const plate = `<div>${parts.name(player.name)}</div>
      <div>${parts.span("total", player.total)}${parts.span("note", player.note)}</div>
      ${pin("banker", "bank")}${pin("owner", "owner")}`;
    const look = `plate ${parts.flags(player, "turn", "lit", "banker")}`;
    const sprites = [parts.box(`seat${player.id}`, look, place.x, place.y, place.w, PLATE_HEIGHT, plate)];
    const before = (key, look, html, more) =>
      sprites.push(parts.box(key + player.id, `amount ${look}`, place.x, place.chipsY, place.w, 24, html, more));
    const stack = (chips) => (chips.stack ? art.chips(chips.stack, BET_CHIP) : "") + parts.span("", chips.text);
    if (player.bet) before("bet", "", stack(player.bet), { from: place });
    else if (player.gain) before("gain", player.gain.stack ? "won" : "lost", stack(player.gain), player.gain.stack && { from: bank });
    else if (player.said) before("said", "said", parts.span("", player.said));
    return sprites;
  }

  function bankSprites(scene, bank, inner, banker) {
    const { art, parts } = CardTutor.table;
    const { title, text, stack, open, owner } = scene.bank;
    const html = `${stack ? art.chips(stack, BANK_CHIP) : ""}${parts.span("title", title)}${parts.span("sum", text)}`;
    const legend = owner ? art.icon("owner") + parts.span("", owner) : "";
    return [
      parts.box(`bank${banker.id}`, "bank", bank.x, bank.y, inner, 28, html, { from: banker.place }),
      parts.box("legend", "caption quiet", bank.x, bank.y + 22, inner, 14, open ? parts.span("open", open) : legend),
    ];
  }

  // The banker's card is on the left and the players' on the right, as the banker sees them.
  function coupSprites(scene, middle, inner) {
    const { parts } = CardTutor.table;
    const side = scene.outcome?.side;
    const run = scene.run ?? [];
    const gap = Math.min(68, inner / 2 - 26);
    const shoe = { x: middle, y: 178 };
    const sprites = [
      parts.card(scene, "shoe", "", shoe.x, shoe.y, 30, { kinds: ["pack"] }),
      parts.box("left", "caption quiet", middle, 210, 40, 14, parts.span("", scene.shoe)),
    ];
    ["banker", "players"].forEach((owner, index) => {
      const x = middle + (index ? gap : -gap);
      const card = scene.pair?.[index];
      const won = side === owner || side === "tie";
      sprites.push(parts.box(`slot${index}`, "slot", x, 186, 52, 73, ""));
      sprites.push(parts.caption(`side${index}`, x, 139, 72, scene.sides[index]));
      if (card) {
        const more = { from: shoe, turned: true, kinds: won ? ["won"] : [] };
        sprites.push(parts.card(scene, `${scene.coup}/${index}`, card, x, 186, 52, more));
      }
    });
    const covered = scene.covered?.count ?? 0;
    const width = 42;
    const xs = parts.spread(run.length + Math.sign(covered), middle, inner - width, width + 4);
    const y = 227 + width * 0.7;
    if (covered) sprites.push(parts.box("covered", "caption quiet", xs.shift() - 10, y, 28, 14, parts.span("", scene.covered.text)));
    run.forEach((card, index) => {
      const more = { from: shoe, turned: true, kinds: side && index === run.length - 1 ? ["won"] : [] };
      sprites.push(parts.card(scene, `${scene.coup}/${2 + covered + index}`, card, xs[index], y, width, more));
    });
    if (side) {
      const html = parts.span("pill gold", scene.outcome.text);
      sprites.push(parts.box(`outcome${scene.coup}`, "caption outcome", middle, run.length ? 290 : 250, inner, 20, html));
    }
    return sprites;
  }

  return (scene, stage) => {
    const { art, parts } = CardTutor.table;
    const { width, height } = stage;
    const { places, inner } = seatPlaces(scene.seats.length, stage);
    const bank = { x: width / 2, y: 96 };
    const placeOf = (id) => places[scene.seats.findIndex((player) => player.id === id)];
    const banker = scene.seats.find((player) => player.banker);
    const corners = [[29, height - 29, 45], [width - 29, height - 29, -45], [width - 29, 29, -135], [29, 29, 135]];
    const sprites = [
      ...corners.map(([x, y, turn], index) => parts.box(`way${index}`, "way anticlockwise", x, y, 22, 22, art.icon("onward"), { turn })),
      ...bankSprites(scene, bank, inner, { id: banker.id, place: placeOf(banker.id) }),
      ...coupSprites(scene, width / 2, inner),
      ...scene.seats.flatMap((player, index) => seat(scene, player, places[index], bank)),
    ];
    // A lost bet goes to the bank; any other goes home.
    const lost = scene.outcome && scene.outcome.side !== "players";
    const exit = ({ key }) => (/^(bet|gain)/.test(key) ? (lost ? bank : placeOf(key.replace(/\D/g, ""))) : null);
    return { height, sprites, exit };
  };
})();
