// Lays the new cards one by one. Nothing else on the page changes until the last has landed.

import { find, findAll, table } from "./page.js";
import { patch } from "./patch.js";
import { isOn } from "./settings.js";
import { play } from "./sound.js";

const BEAT = 150; // Times are in milliseconds.
const SUSPENSE = 700;
const QUICK = 70;
const FLIGHT = 200;

const SLIDE = { transform: ["translate(130%, -45%) rotate(14deg)", "none"], opacity: [0, 1, 1, 1] };
const TURN = { scale: ["0 1", "1 1"] };

let finish;

export const isDealing = () => Boolean(finish);

export function skipDealing() {
  finish?.();
}

// `shown` is called as each card of a brisk move appears, and `done` is told whether all have.
export function deal(next, brisk, shown, done) {
  const sameDeal = next.dataset.deal === table.dataset.deal;
  const onTable = (card) => sameDeal && find(`#${card.id}`);
  const face = (card) => card && find("img", card).dataset.card;
  // The hole card is turned up just before the card whose place is data-flip.
  const order = (card) => onTable(card) ? next.dataset.flip - 0.5 : card.dataset.place;
  const coming = findAll(".card", next)
    .filter((card) => face(onTable(card)) !== face(card))
    .sort((a, b) => order(a) - order(b));
  let timer, laid, allShown;

  function layNext() {
    const card = laid = coming.shift();
    if (!card) return finish();
    const motion = onTable(card) ? TURN : SLIDE;
    const lying = findAll(".card").map((one) => [one, one.offsetLeft]);
    showHandsWithout(coming, next, onTable, card);
    for (const [one, left] of lying) { // A hand is centred, so its cards make way.
      one.animate({ translate: [`${left - one.offsetLeft}px`, "0"] }, FLIGHT);
    }
    const flight = find(`#${card.id}`).animate(motion, { duration: FLIGHT, easing: "ease-out" });
    flight.onfinish = () => laid === card && showHandsWithout(coming, next, onTable);
    play("card");
    if (brisk) shown();
    allShown = brisk && !coming[0];
    const ending = sameDeal && find("[data-outcome]", next) && (!coming[0] || isHouses(coming[0]));
    const pause = brisk || isOn("quick") ? QUICK : ending ? SUSPENSE : BEAT;
    timer = setTimeout(layNext, coming[0] ? pause : Math.max(pause, FLIGHT));
  }

  finish = () => {
    clearTimeout(timer);
    finish = laid = null;
    done(allShown);
  };
  if (!coming[0] || matchMedia("(prefers-reduced-motion: reduce)").matches) {
    if (coming[0]) play("card");
    return finish();
  }
  table.classList.toggle("dealing", !brisk);
  layNext();
}

const isHouses = (card) => card.closest("[data-hand=house]");

// A card counts once it has landed.
function showHandsWithout(coming, next, onTable, flying) {
  const draft = next.cloneNode(true);
  for (const card of coming) {
    find(`#${card.id}`, draft).replaceWith(onTable(card) ? onTable(card).cloneNode(true) : "");
  }
  for (const hand of findAll("[data-hand]:has(.score)", draft)) {
    const score = find(".score", hand);
    const landed = findAll(".card", hand).findLast((card) => card.id !== flying?.id);
    hand.dataset.score = score.textContent = landed?.dataset.total ?? "";
    score.parentNode.className = "badge";
    delete hand.dataset.result;
    find(".result", hand)?.remove();
  }
  for (const plate of findAll(".plate", draft)) { // New chips would give the result away.
    plate.replaceWith(find(`#${plate.id}`)?.cloneNode(true) ?? plate);
  }
  for (const part of ["[data-hand=house]", ".seats, .hands"]) patch(find(part), find(part, draft));
}
