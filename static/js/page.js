// The table on this page, which each move changes in place.

export const table = document.querySelector("#table");
export const find = (selector, root = table) => root.querySelector(selector);
export const findAll = (selector, root = table) => [...root.querySelectorAll(selector)];

// `form.action` would give the buttons that are named "action".
export const actionOf = (form) => form.getAttribute("action");
export const tableUrl = actionOf(find(".moves"));

// A repeat of a press within half a second is one press. Only a Hit that cannot bust may follow
// another sooner.
const DOUBLE_PRESS = 500;
const SAFE_HIT = 220;

let timers = [];
let held = false;

export const isHeld = () => held;

// Makes the buttons visibly not ready. Browser automation waits for aria-disabled to go.
function setHeld(on, selector = ".controls button, .aside [name=action]") {
  for (const button of findAll(selector)) button.ariaDisabled = on || null;
}

export function lockButtons() {
  timers.forEach(clearTimeout);
  setHeld(held = true);
}

export function freeButtons() {
  timers.forEach(clearTimeout);
  setHeld(held = false);
}

export function holdButtons(safeHit) {
  lockButtons();
  timers = [setTimeout(freeButtons, DOUBLE_PRESS)];
  if (safeHit) timers.push(setTimeout(setHeld, SAFE_HIT, false, "#hit"));
}
