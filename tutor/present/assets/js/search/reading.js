// The browser's copy of tutor/lookup/reading.py and Index.search. All words and weights come from the index.
(CardTutor.lookup ??= {}).open = ({ index, spelling }) => {
  const { limits } = index;
  const senses = index.senses.map(([concepts, points]) => ({ concepts, points }));
  const byWord = (pairs) => new Map(pairs.map(([word, number]) => [word, senses[number]]));
  const words = byWord(index.words);
  const families = index.families.map(([stems, prefixes, endings]) => [byWord(stems), prefixes, new Set(endings)]);
  const phraseParts = new Set(index.phraseParts);
  const [compounds, weights] = [index.compounds, index.weights].map((table) => new Map(Object.entries(table)));
  const NUMBER = { concepts: ["number"], points: 0 };
  const isNumber = (word) => /^[0-9]+$/.test(word);
  const unknown = (found) => found.filter((item) => typeof item === "string").length;

  function inFamily([stems, prefixes, endings], word) {
    let [best, longest] = [undefined, 0];
    for (const [prefix, negates] of prefixes) {
      if (!word.startsWith(prefix)) continue;
      const rest = word.slice(prefix.length);
      for (let size = rest.length; size > Math.max(longest, prefix ? 0 : 1); size--) {
        const sense = endings.has(rest.slice(size)) && stems.get(rest.slice(0, size));
        if (!sense) continue;
        [best, longest] = [negates ? { ...sense, concepts: [...sense.concepts, index.negation] } : sense, size];
      }
    }
    return best;
  }

  const senseOf = (word) => families.reduce((sense, family) => sense ?? inFamily(family, word), words.get(word));

  function sensesOf(typed) {
    const found = [];
    for (let place = 0; place < typed.length; ) {
      let [size, sense] = [Math.min(limits.phrase_words, typed.length - place) + 1, undefined];
      while (!sense && size > 1) {
        const phrase = typed.slice(place, place + --size).join("");
        if (size === 1 || !isNumber(phrase)) sense = senseOf(phrase);
      }
      found.push(sense ?? (isNumber(typed[place]) ? NUMBER : typed[place]));
      place += size;
    }
    return found;
  }

  function respelt(romanisation, word) {
    const forms = spelling.spellings(romanisation, word);
    if (Object.hasOwn(romanisation.words, word)) return forms[0];
    return forms.find((form) => words.has(form) || phraseParts.has(form)) || forms.find(senseOf) || word;
  }

  const mostTelling = (found) =>
    found.reduce((best, sense) => (sense?.points > (best?.points ?? -1) ? sense : best), undefined);

  function near(word) {
    const alphabet = index.alphabets.find((letters) => letters.includes(word[0])) ?? "";
    return spelling.slips(word, alphabet).map((form) => (word.length > limits.one_slip ? senseOf(form) : words.get(form)));
  }

  function far(word) {
    const fits = (known) => known.startsWith(word) || (word.length >= limits.two_slips && spelling.distance(word, known) <= 2);
    return [...words]
      .filter(([known, sense]) => sense.points >= limits.topical_points && known[0] === word[0] && fits(known))
      .map(([, sense]) => sense);
  }

  function guess(word) {
    if (word.length < limits.one_slip) return [];
    const trusted = word.length >= limits.trusted_slip;
    const meant = mostTelling(near(word)) ?? mostTelling(far(word));
    if (meant) return [trusted ? meant : { ...meant, points: Math.floor(meant.points / 4) }];
    for (let cut = word.length - 2; trusted && cut > 1; cut--) {
      const [head, tail] = [words.get(word.slice(0, cut)), senseOf(word.slice(cut))];
      if (head?.points >= 0 && tail?.points >= 0) return [head, tail];
    }
    return [];
  }

  function read(query) {
    const typed = spelling
      .splitWords(query, index.letters)
      .slice(0, limits.words)
      .map((word) => word.slice(0, limits.word_length));
    let found = sensesOf(typed);
    for (const romanisation of index.romanisations) {
      const other = unknown(found) ? sensesOf(typed.map((word) => respelt(romanisation, word))) : found;
      if (unknown(other) < unknown(found)) found = other;
    }
    const meant = found.map((item) => (typeof item === "string" ? guess(item) : [item]));
    const doubts = meant.flatMap((some) => (some.length ? some.map((sense) => Math.min(sense.points, 0)) : limits.unknown_points));
    const meaningful = meant.flat().filter((sense) => sense.concepts.length);
    const concepts = meaningful.flatMap((sense, place) => {
      const pairs = (meaningful[place - 1]?.concepts ?? []).flatMap((first) => sense.concepts.map((second) => `${first} ${second}`));
      return [...sense.concepts, ...pairs.flatMap((pair) => compounds.get(pair) ?? [])];
    });
    const points = new Map(meaningful.map((sense) => [sense.concepts.join(), sense.points]));
    const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
    return { concepts: [...new Set(concepts)].sort(), evidence: sum([...points.values()]), doubt: sum(doubts) };
  }

  return (typed) => {
    const query = [...typed.slice(0, 2 * limits.letters)].slice(0, limits.letters).join("");
    if (index.rules.includes(spelling.fold(query))) return [spelling.fold(query)];
    const { concepts, evidence, doubt } = read(query);
    const pairs = concepts.flatMap((first, place) => concepts.slice(place + 1).map((second) => `${first} ${second}`));
    const scores = index.rules.map(() => 0);
    for (const feature of [...concepts, ...pairs]) {
      const row = weights.get(feature) ?? [];
      for (let place = 0; place < row.length; place += 2) scores[row[place]] += row[place + 1];
    }
    const best = Math.max(...scores);
    if (evidence + doubt < limits.least_points && (doubt || best < limits.sure_score)) return [];
    return index.rules
      .map((rule, place) => [rule, scores[place]])
      .sort((one, other) => other[1] - one[1])
      .slice(0, limits.results)
      .filter(([, score]) => score > Math.max(best - limits.spread, 0))
      .map(([rule]) => rule);
  };
};
