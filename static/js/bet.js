// Chips add up into a bet, and the stack shows whatever the field holds.

import { find, findAll } from "./page.js";
import { play } from "./sound.js";

let touchedAt; // In any other turn, the last bet is only on offer.

// Reads $25, 25,00 or 1,000.
function typedBet() {
  return parseInt(find("#bet").value.normalize("NFKC").replace(/[$€£]|[.,\s](?=\d{3})/g, ""));
}

function isChosen() {
  return touchedAt === find("[name=turn]").value || find("[name=offer]").value === "";
}

// A chip of 0 is Clear.
export function addChip(chip) {
  const field = find("#bet");
  const stacked = (isChosen() && typedBet()) || 0;
  field.value = chip ? Math.min(Math.max(stacked, 0) + chip, find(".chips").dataset.limit) : "";
  betTyped();
  play("chip");
  find("#deal").focus({ preventScroll: true });
}

// A form that leaves the page takes the typed bet along.
export function keepBet({ formData }) {
  if (find("#bet") && isChosen()) formData.set("bet", find("#bet").value);
}

export function betTyped() {
  touchedAt = find("[name=turn]").value;
  find("#alert")?.remove();
  find("#bet").removeAttribute("aria-describedby");
  drawStack();
}

export function drawStack() {
  const stack = find(".bet-stack");
  if (!stack) return;
  stack.replaceChildren();
  let left = Math.min(typedBet(), find(".chips").dataset.limit);
  for (const { value } of findAll("button.chip").reverse()) {
    for (; left >= value; left -= value) {
      const chip = stack.appendChild(document.createElement("i"));
      chip.className = "chip";
      chip.dataset.chip = value;
    }
  }
}
