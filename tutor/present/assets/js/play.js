// The sandbox's two courtesies: a double tap is one tap, and the page follows the visitor between table and panel.
(() => {
  let firstTapAt = null;
  let heading = null;

  // The server ignores a tap meant for an earlier move. But when it answers between the two halves of a
  // double tap, the second half lands on the new position, and only the browser can tell.
  document.addEventListener(
    "click",
    (event) => {
      const move = event.target.closest(".play")?.dataset.move;
      if (event.detail < 2) firstTapAt = { move, repeats: Boolean(event.target.closest("[data-repeat]")) };
      else if (move !== firstTapAt?.move && !(firstTapAt?.repeats && event.target.closest("[data-repeat]"))) {
        if (!event.target.closest(".play :is(ct-table, button)")) return;
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      if (event.target.closest("[data-to-panel]")) heading = "panel-heading";
      else if (event.target.closest("[data-to-stage], [data-do=rewind]")) heading = "prompt";
    },
    true,
  );
  document.addEventListener("change", ({ target }) => target.id === "file-open" && (heading = "prompt"), true);

  document.addEventListener("ct-painted", ({ target }) => {
    if (!heading || target.dataset.busy === "true") return;
    const refusal = document.getElementById("panel-refusal");
    const place = document.getElementById(heading === "prompt" ? "stage" : "side");
    if (refusal) refusal.scrollIntoView({ block: "nearest" });
    else if (place) {
      const { top } = place.getBoundingClientRect();
      if (top < 0 || top > innerHeight / 2) place.scrollIntoView();
      document.getElementById("side").scrollTop = 0;
      document.getElementById(heading)?.focus({ preventScroll: true });
    }
    heading = null;
  });
})();
