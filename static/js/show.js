// Puts the next table on the page. Times are in milliseconds.

import { drawStack } from "./bet.js";
import { deal } from "./dealing.js";
import { prefetchDeck } from "./faces.js";
import { find, findAll, holdButtons, table, tableUrl } from "./page.js";
import { patch } from "./patch.js";
import { isOn } from "./settings.js";
import { play } from "./sound.js";

const turnIn = (root) => find(".moves [name=turn]", root).value;
const openMoves = (root) =>
  findAll(".move:enabled, .aside [name=action]", root).map((button) => button.value).join();

export function show(next) {
  // A press counts only once the player can have seen what it acts on.
  bring(next, holdButtons, patchWithFocus);
}

// After another's move, the focus stays, and only buttons that are new are held.
export function showUnasked(next) {
  const isNew = openMoves(next) !== openMoves(table) || turnIn(next) !== turnIn(table);
  if (!isNew && next.dataset.deal === table.dataset.deal) keepReplies(next);
  bring(next, () => isNew && holdButtons(), () => {
    const focused = document.activeElement;
    patch(table, next);
    if (focused.disabled || !focused.isConnected) find(".moves").focus({ preventScroll: true });
  });
}

// Keeps the replies to the player's own request, which no later page repeats.
function keepReplies(next) {
  find(".talk > *", next).replaceWith(find(".talk > *").cloneNode(true));
  for (const reply of ["[data-notice]", "[data-count-check]"]) {
    if (find(reply) && !find(reply, next)) find("#live", next).append(find(reply).cloneNode(true));
  }
}

function bring(next, hold, patchIn) {
  const same = next.dataset.question === table.dataset.question;
  const moved = turnIn(next) !== turnIn(table);
  const wasOver = next.dataset.deal === table.dataset.deal && find("[data-outcome]");

  deal(next, same, hold, (allShown) => {
    const outcome = !wasOver && find("[data-outcome]", next)?.dataset;
    patchIn(next);
    if (moved) find(".moves").reset(); // Typed text stays until a move.
    settle();
    if (!allShown) hold();
    if (outcome) play(outcome.reason === "blackjack" ? "blackjack" : outcome.outcome);
  });
}

export function settle() {
  for (const button of findAll("[data-key]")) {
    button.ariaKeyShortcuts = isOn("keys") ? button.dataset.key : null;
  }
  // Back must not bring up an old notice.
  if (location.search || location.pathname !== tableUrl) history.replaceState(null, "", tableUrl);
  drawStack();
  prefetchDeck();
}

// Where no move may suggest itself, the form takes the focus, so that Enter answers nothing.
const placeToPlay = () => find(".moves [autofocus]") ?? find(".move.main") ?? find(".moves");

export function focusMoves() {
  placeToPlay().focus({ preventScroll: true });
}

// The focus stays where the player put it, for as long as that is a place to play from.
function patchWithFocus(next) {
  const focused = document.activeElement;
  const clickedRail = focused.matches(".rail :not(:focus-visible)");
  const [place, question] = [placeToPlay(), table.dataset.question];
  patch(table, next);
  const lost = focused.disabled || !table.contains(focused) || clickedRail;
  const asksAnew = place !== placeToPlay() || question !== table.dataset.question;
  if (lost || (asksAnew && !focused.closest(".switch:has([name=mode])"))) focusMoves();
}
