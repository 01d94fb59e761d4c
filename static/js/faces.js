// Loads the cards' images before they are needed.

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const SUITS = ["C", "D", "H", "S"];
const CARD_IN_URL = /\w+(?=\.svg)/;
const LONGEST_WAIT = 250; // milliseconds

const loads = new Map(); // each holds on to its image, so that the browser keeps it decoded
let prefetchStarted = false;

// Only for a moment. If a face is slow, the stylesheet writes its rank and suit.
export function waitForFaces(root) {
  const urls = Array.from(root.querySelectorAll("img"), (image) => image.getAttribute("src"));
  const loaded = Promise.all(urls.map(load));
  const tooLate = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT));
  return Promise.race([loaded, tooLate]);
}

// Once there is a hand to look at, and one card at a time, so that no move has to queue.
export async function prefetchDeck() {
  const anyCardUrl = document.querySelector(".card img")?.getAttribute("src");
  if (!anyCardUrl || prefetchStarted) return;
  prefetchStarted = true;

  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  for (const rank of RANKS) {
    for (const suit of SUITS) await load(anyCardUrl.replace(CARD_IN_URL, rank + suit));
  }
}

function load(url) {
  if (!loads.has(url)) loads.set(url, decode(url));
  return loads.get(url);
}

async function decode(url) {
  const image = new Image();
  image.src = url;
  try {
    await image.decode();
  } catch {
    loads.delete(url); // to be tried again when the card is next needed
  }
  return image;
}
