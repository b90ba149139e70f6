// The line to a room: requests that are repeated until answered, and an event stream that mends itself.
// It uses fetch, not EventSource, so that the secret can travel in a header instead of the address.
CardTutor.roomLine = ({ secret, onTrouble }) => {
  // Over two of the server's heartbeats.
  const SILENCE = 25_000;
  const REQUEST_PATIENCE = 10_000;
  const PROXY_CANNOT_REACH = [502, 503, 504];
  let listening = null;

  // Spread out, so that a whole class does not come back in the same instant.
  const pause = () => new Promise((resolve) => setTimeout(resolve, 500 + Math.random() * 1000));

  function call(path, params, options) {
    const query = new URLSearchParams({ ...params, lang: document.documentElement.lang });
    return fetch(`${path}?${query}`, { ...options, headers: { Authorization: `Bearer ${secret()}` } });
  }

  // Resolves with what the server said, or rejects with its refusal.
  async function ask(path, order) {
    for (;;) {
      const attempt = new AbortController();
      const timer = setTimeout(() => attempt.abort(), REQUEST_PATIENCE);
      let reply, content;
      try {
        reply = await call(path, {}, { signal: attempt.signal, ...(order && { method: "POST", body: JSON.stringify(order) }) });
        content = await (reply.headers.get("content-type")?.includes("json") ? reply.json() : reply.blob());
      } catch {
        reply = null;
      }
      clearTimeout(timer);
      const lost = !reply || PROXY_CANNOT_REACH.includes(reply.status);
      onTrouble("asking", lost);
      if (!lost && reply.ok) return content;
      if (!lost) throw new Error(content.message ?? reply.statusText);
      await pause();
    }
  }

  async function* events(reply, onSignOfLife) {
    const [reader, decoder] = [reply.body.getReader(), new TextDecoder()];
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      onSignOfLife();
      const blocks = (rest + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      rest = blocks.pop();
      const latest = blocks.filter((block) => block.startsWith("data: ")).pop();
      if (latest) yield JSON.parse(latest.slice("data: ".length));
    }
  }

  // Replaces any earlier stream.
  async function listen(path, params, onPicture) {
    hangUp();
    const mine = (listening = {});
    while (listening === mine) {
      const attempt = (mine.attempt = new AbortController());
      let watchdog;
      const alive = () => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => attempt.abort(), SILENCE);
      };
      try {
        alive();
        for await (const picture of events(await call(path, params, { signal: attempt.signal }), alive)) {
          if (listening !== mine) break;
          onTrouble("listening", false);
          if (picture.last) listening = null;
          // Outside this `try`, which is for faults of the line only.
          queueMicrotask(() => onPicture(picture.html));
        }
      } catch {
        // A dropped line: try again below.
      }
      clearTimeout(watchdog);
      if (listening !== mine) return;
      onTrouble("listening", true);
      await pause();
    }
  }

  function hangUp() {
    listening?.attempt.abort();
    listening = null;
  }

  return { ask, listen, hangUp };
};
