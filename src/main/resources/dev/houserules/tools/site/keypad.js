// A phone's number pad has no e, so a field that may hold 1e25 gets a key for it while it is in use.

const LEAST_LARGE_TYPICAL = 10_000;
/** In a narrower field, the key would hide the first digits. */
const LEAST_PIXELS = 120;

/**
 * @param {EventTarget | null} field
 * @returns {field is HTMLInputElement}
 */
function mayNeedAnExponent(field) {
  if (!(field instanceof HTMLInputElement) || !["numeric", "decimal"].includes(field.inputMode)) return false;
  const highest = field.dataset.typical?.split(" ")[1];
  return field.offsetWidth >= LEAST_PIXELS && (highest === undefined || Number(highest) >= LEAST_LARGE_TYPICAL);
}

/** @param {HTMLInputElement} field */
function offerExponent(field) {
  const key = element("button", { type: "button", className: "exponent", tabIndex: -1 }, "×10ⁿ");
  // The field keeps the focus, and so the pad stays open.
  key.addEventListener("mousedown", (event) => event.preventDefault());
  key.addEventListener("click", () => {
    if (/e/i.test(field.value)) return;
    field.value = `${field.value.trim() || 1}e`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  field.addEventListener("blur", () => key.remove(), { once: true });
  present(field.parentElement).classList.add("keyed");
  present(field.parentElement).append(key);
  key.style.top = `${field.offsetTop}px`;
  key.style.left = `${field.offsetLeft + field.offsetWidth}px`;
  key.style.height = `${field.offsetHeight}px`;
}

addEventListener("focusin", ({ target }) => {
  if (matchMedia("(pointer: coarse), (max-width: 40rem)").matches && mayNeedAnExponent(target)) offerExponent(target);
});
