// A key for each move, and the checkbox that turns the keys off.

import { table } from "./page.js";

const checkbox = document.querySelector("#keys");

export function startShortcuts() {
  restoreChoice();
  showChoice();
  checkbox.addEventListener("change", showChoice);
  checkbox.addEventListener("change", saveChoice);
  addEventListener("keydown", pressButton);
}

export function labelShortcuts(root) {
  for (const button of root.querySelectorAll("[data-key]")) {
    button.ariaKeyShortcuts = checkbox.checked ? button.dataset.key : null;
  }
}

function pressButton(event) {
  if (!checkbox.checked || !isShortcut(event)) return;

  const key = event.key?.toLowerCase(); // autofill sends a keydown that has no key
  const buttons = [...table.querySelectorAll("[data-key]")];
  const button = buttons.find((button) => button.dataset.key.toLowerCase() === key);
  if (button) {
    event.preventDefault();
    button.click();
  }
}

// Not a key that is held, part of a combination, or of use to the element that has the focus.
function isShortcut(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  const usesKey = event.key === "Enter" ? "a, button, input, summary" : "#bet";
  return !event.repeat && !modified && !event.target.matches(usesKey);
}

function choice() {
  return checkbox.checked ? "on" : "off";
}

function showChoice() {
  document.documentElement.dataset.keys = choice();
  labelShortcuts(table);
}

function saveChoice() {
  try {
    localStorage.setItem("keys", choice());
  } catch {
    // With storage refused, the choice lasts for this page.
  }
}

function restoreChoice() {
  try {
    checkbox.checked = localStorage.getItem("keys") !== "off";
  } catch {
    // With storage refused, the checkbox stays as the page has it.
  }
}
