// Chips add up into a bet, and the stack shows whatever the field holds.

import { find, findAll } from "./page.js";
import { play } from "./sound.js";

let touchedAt; // In any other turn, the last bet is only on offer.

// Reads $25, 25,00 or 1,000.
function typedBet() {
  return parseInt(find("#bet").value.normalize("NFKC").replace(/^R?[$€£¥]|[.,\s](?=\d{3})/g, ""));
}

function isChosen() {
  return touchedAt === find("[name=turn]").value || find("[name=offer]").value === "";
}

// This mirrors shown_bet() on the server. A chip is its value, 0 for Clear, or "undo".
export function pressChip(chip) {
  const field = find("#bet");
  const pressed = find("[name=pressed]").value.split(" ").filter(Boolean);
  const stacked = Math.max((isChosen() && typedBet()) || 0, 0);
  let bet;
  if (chip === "undo") bet = pressed.pop();
  else {
    pressed.push(isChosen() ? stacked : "offer");
    bet = Number(chip) && Math.min(stacked + Number(chip), find(".chips").dataset.limit);
  }
  field.value = bet === "offer" ? field.defaultValue : Number(bet) || "";
  betChanged(pressed);
  if (bet === "offer") touchedAt = null;
  play("chip");
  if (chip !== "undo" || !pressed.length) find("#deal").focus({ preventScroll: true });
}

// A form that leaves the page takes the typed bet along.
export function keepBet({ formData }) {
  if (find("#bet") && isChosen()) formData.set("bet", find("#bet").value);
}

export function betChanged(pressed = []) {
  find("[name=pressed]").value = pressed.join(" ");
  find("#undo").disabled = !pressed.length;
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
