// The fields of a tally: the +1 buttons, typing over a count, and a check before a form is emptied.
(() => {
  /** NaN if it is no whole number. @param {HTMLInputElement} field */
  function countIn(field) {
    const bare = CardTutor.latinDigits(field.value.replace(/\p{Cf}/gu, "")).trim();
    return /^\d*$/.test(bare) ? Number(bare) : Number.NaN;
  }

  document.addEventListener("click", ({ target }) => {
    const id = target instanceof Element && target.closest("[data-add]")?.getAttribute("data-add");
    const field = id && document.getElementById(id);
    if (!(field instanceof HTMLInputElement) || Number.isNaN(countIn(field))) return;
    const digits = CardTutor.word("digits") ?? "";
    field.value = String(countIn(field) + 1).replace(/\d/g, (digit) => digits[Number(digit)] ?? digit);
    field.dispatchEvent(new Event("change", { bubbles: true }));
  });

  // A finger puts the caret anywhere, and a digit typed beside the old count would multiply it.
  /** @type {EventTarget | null} */
  let focusedBefore = null;
  document.addEventListener("pointerdown", () => {
    focusedBefore = document.activeElement;
  });
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement && "count" in target.dataset && target !== focusedBefore)
      target.select();
  });

  // The server's refusal would come after the counts have left the form, and with no line not at all.
  /** @param {SubmitEvent} event */
  function check(event) {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !form.dataset.most) return;
    const fields = [...form.querySelectorAll("input")];
    const total = fields.reduce((sum, field) => sum + countIn(field), 0);
    const sound = total > 0 && total <= Number(form.dataset.most);
    CardTutor.notice("tally", sound ? null : (form.dataset.unsound ?? null));
    if (!sound) event.preventDefault();
    (fields.find((field) => Number.isNaN(countIn(field))) ?? fields[0])?.focus();
  }
  document.addEventListener("submit", check, true);
})();
