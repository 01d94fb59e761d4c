// Deals the new cards one by one, and only then shows what they mean. Times are in milliseconds.

import { table } from "./page.js";

const BEAT = 90; // from one card to the next
const CARD_TIMING = { duration: 240, easing: "ease-out", fill: "backwards" };
const TEXT_TIMING = { duration: 120, fill: "backwards" };
const TEXT_PAUSE = 150;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function finishAnimations() {
  for (const animation of document.getAnimations()) animation.finish();
}

// What the player sees now: each card's image, and each text that must wait for the cards.
export function takeSnapshot() {
  const images = new Map();
  for (const card of table.querySelectorAll(".card")) {
    images.set(card.id, card.querySelector("img").cloneNode());
  }
  const texts = new Map();
  for (const element of table.querySelectorAll(".late")) {
    texts.set(element, element.textContent);
  }
  return { deal: table.dataset.deal, images, texts };
}

export function animateChanges(before) {
  if (reducedMotion.matches) return;

  const sameDeal = before.deal === table.dataset.deal;
  const changes = changedCards(sameDeal ? before.images : new Map());
  let delay = 0;
  for (const { card, back } of changes) {
    if (back) turnUp(card, back, delay);
    else slideIn(card, delay);
    delay += BEAT;
  }
  if (changes.length > 0) fadeInTexts(before.texts, delay + TEXT_PAUSE);
}

// In the order in which it happened. A card that was turned up comes with its back.
function changedCards(oldImages) {
  const changes = [];
  for (const card of table.querySelectorAll(".card")) {
    const oldImage = oldImages.get(card.id);
    if (!oldImage) {
      changes.push({ card, place: Number(card.dataset.place) });
    } else if (oldImage.dataset.card === "?" && !card.matches(".back")) {
      // The hole card is turned just before the card whose place is data-flip.
      changes.push({ card, place: Number(table.dataset.flip) - 0.5, back: oldImage });
    }
  }
  return changes.sort((a, b) => a.place - b.place);
}

function slideIn(card, delay) {
  const fromShoe = {
    transform: ["translate(130%, -45%) rotate(14deg)", "none"],
    opacity: [0, 1, 1],
  };
  card.animate(fromShoe, { ...CARD_TIMING, delay });
}

// The card narrows to its edge and widens again. Its back covers it for the first half.
function turnUp(card, back, delay) {
  delete back.dataset.card; // it is only a picture now, to programs and screen readers alike
  back.alt = "";
  card.append(back);
  card.animate({ scale: ["1 1", "0 1", "1 1"] }, { ...CARD_TIMING, delay });

  const vanishHalfway = { opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] };
  const cover = back.animate(vanishHalfway, { ...CARD_TIMING, delay, fill: "both" });
  cover.onfinish = () => back.remove();
}

function fadeInTexts(oldTexts, delay) {
  for (const element of table.querySelectorAll(".late")) {
    if (oldTexts.get(element) === element.textContent) continue;
    element.animate({ opacity: [0, 1] }, { ...TEXT_TIMING, delay });
  }
}
