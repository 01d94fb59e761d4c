// The table on this page, which each move changes in place.

export const table = document.querySelector("#table");
export const find = (selector, root = table) => root.querySelector(selector);
export const findAll = (selector, root = table) => [...root.querySelectorAll(selector)];

// `form.action` would give the buttons that are named "action".
export const actionOf = (form) => form.getAttribute("action");
export const tableUrl = actionOf(find(".moves"));

// A repeat of a press within half a second is one press.
const DOUBLE_PRESS = 500;

let timer;
let held = false;

export const isHeld = () => held;

// Makes the buttons visibly not ready. Browser automation waits for aria-disabled to go.
function setHeld(on) {
  clearTimeout(timer);
  held = on;
  for (const button of findAll(".controls button, .aside [name=action]")) {
    button.ariaDisabled = on || null;
  }
}

export const lockButtons = () => setHeld(true);
export const freeButtons = () => setHeld(false);

export function holdButtons() {
  lockButtons();
  timer = setTimeout(freeButtons, DOUBLE_PRESS);
}
