// Loads the cards' images before they are needed.

import { find, findAll } from "./page.js";

const loads = new Map(); // Holding an image keeps it decoded.
let started = false;

// Waits only a moment. If a face is slow, the stylesheet writes its rank and suit.
export function waitForFaces(next) {
  const loaded = Promise.all(findAll("img", next).map((image) => load(image.src)));
  return Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, 250))]);
}

// Waits for a hand, and loads one card at a time, so that no move has to queue.
export async function prefetchDeck() {
  const url = find(".card img")?.src;
  if (!url || started) return;
  started = true;
  for (const rank of "2 3 4 5 6 7 8 9 10 J Q K A".split(" ")) {
    for (const suit of "CDHS") await load(url.replace(/\w+(?=\.svg)/, rank + suit));
  }
}

function load(src) {
  if (!loads.has(src)) {
    const image = Object.assign(new Image(), { src });
    loads.set(src, image.decode().then(() => image, () => loads.delete(src)));
  }
  return loads.get(src);
}
