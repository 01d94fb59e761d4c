// Puts the next state of the table on the page.

import { prefetchDeck } from "./faces.js";
import { undescribeButtons } from "./live.js";
import { animateChanges, finishAnimations, takeSnapshot } from "./motion.js";
import { table, tableUrl } from "./page.js";
import { patch } from "./patch.js";
import { labelShortcuts } from "./shortcuts.js";

export function show(next) {
  undescribeButtons(next);
  labelShortcuts(next);

  finishAnimations();
  const before = takeSnapshot();
  patchWithFocus(next);
  animateChanges(before);

  resetAddress();
  prefetchDeck();
}

// The focus stays where the player put it, for as long as that is a place to play from.
function patchWithFocus(next) {
  const focused = document.activeElement;
  const oldMain = table.querySelector("[autofocus]");
  patch(table, next);
  const main = table.querySelector("[autofocus]");

  const lost = focused.disabled || !table.contains(focused);
  const onSwitch = focused.closest(".rail");
  if (lost || onSwitch || main !== oldMain) main.focus({ preventScroll: true });
}

// Or else a reload would bring back a notice or a chip that the address still names.
function resetAddress() {
  if (location.search || location.pathname !== tableUrl) history.replaceState(null, "", tableUrl);
}
