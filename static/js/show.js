// Puts the next table on the page. Times are in milliseconds.

import { drawStack } from "./bet.js";
import { deal } from "./dealing.js";
import { prefetchDeck } from "./faces.js";
import { find, findAll, holdButtons, table, tableUrl } from "./page.js";
import { patch } from "./patch.js";
import { isOn } from "./settings.js";
import { play } from "./sound.js";

// A press counts only once the player can have seen what it acts on.
const DOUBLE_PRESS = 280; // two presses on one button that are closer than this are one
const NEW_QUESTION = 500; // from the answer, when the buttons have changed their meaning
const GLANCE = 250; // and from its last card

export function show(next, askedAt) {
  const same = next.dataset.question === table.dataset.question;
  const readyAt = same ? askedAt + DOUBLE_PRESS : performance.now() + NEW_QUESTION;
  const moved = find("[name=turn]", next).value !== find("[name=turn]").value;
  if (same) holdButtons(moved && readyAt - performance.now());

  deal(next, same, () => {
    const outcome = moved && find("[data-outcome]", next)?.dataset;
    patchWithFocus(next);
    settle();
    holdButtons(moved && Math.max(readyAt - performance.now(), same ? 0 : GLANCE));
    if (outcome) play(outcome.reason === "blackjack" ? "blackjack" : outcome.outcome);
  });
}

export function settle() {
  // The live region says it already.
  find("[aria-describedby=live]")?.removeAttribute("aria-describedby");
  for (const button of findAll("[data-key]")) {
    button.ariaKeyShortcuts = isOn("keys") ? button.dataset.key : null;
  }
  // Or Back would bring up an old notice.
  if (location.search || location.pathname !== tableUrl) history.replaceState(null, "", tableUrl);
  drawStack();
  prefetchDeck();
}

// The focus stays where the player put it, for as long as that is a place to play from.
function patchWithFocus(next) {
  const focused = document.activeElement;
  const oldMain = find("[autofocus]");
  patch(table, next);
  const main = find("[autofocus]");
  const lost = focused.disabled || !table.contains(focused) || focused.closest(".rail");
  if (lost || main !== oldMain || main.matches("form")) main.focus({ preventScroll: true });
}
