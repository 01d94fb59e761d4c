// The table on this page, which each move changes in place.

export const table = document.querySelector("#table");
export const find = (selector, root = table) => root.querySelector(selector);
export const findAll = (selector, root = table) => [...root.querySelectorAll(selector)];

// `form.action` would give the buttons that are named "action".
export const actionOf = (form) => form.getAttribute("action");
export const tableUrl = actionOf(find(".moves"));

let holding;

// Makes the buttons visibly not ready. Browser automation waits for aria-disabled to go.
export function holdButtons(milliseconds) {
  clearTimeout(holding);
  for (const button of findAll(".controls button")) button.ariaDisabled = milliseconds > 0 || null;
  if (milliseconds > 0 && milliseconds < Infinity) {
    holding = setTimeout(holdButtons, milliseconds, 0);
  }
}
