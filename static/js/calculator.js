// Puts a tapped card into its field at once, and keeps the answer in step with the form.

import { ask, parse } from "./ask.js";

const form = document.querySelector("#question");
const answer = document.querySelector("#answer");
const question = () => `${form.action}?${new URLSearchParams(new FormData(form))}`;
const LAST_CARD = /[-+/ ]?(10|\S)[CDHS]?$/i;
const TYPING_PAUSE = 300;
let latest = 0;

// This mirrors typed_cards() on the server.
function tap(key) {
  const [name, card] = key.split(":");
  if (name === "clear") return form.querySelectorAll("input").forEach((field) => field.value = "");
  const field = form.elements[name];
  const cards = name === "up" ? [] : field.value.split(/[\s,]+/).filter(Boolean);
  const text = [...cards, card].join(" ").trim();
  field.value = card ? text : text.replace(LAST_CARD, "");
  field.scrollLeft = field.scrollWidth;
}

// The answer may change in height, so the page scrolls to keep `control` under the finger.
async function showAnswer(control, pause = 0) {
  const mine = ++latest;
  answer.ariaBusy = true;
  // Nothing may hand on the last hand's link while this one's is on its way.
  answer.querySelector(".actions a")?.setAttribute("href", question());
  answer.querySelector("[data-url]")?.setAttribute("data-url", question());
  await new Promise((resolve) => setTimeout(resolve, pause));
  if (mine !== latest) return;
  const next = await fetchAnswer().catch(() => null);
  if (mine !== latest) return;
  const { top } = control.getBoundingClientRect();
  answer.replaceChildren(...(next?.childNodes ?? [answer.dataset.failure]));
  scrollBy(0, control.getBoundingClientRect().top - top);
  answer.ariaBusy = false;
}

async function fetchAnswer() {
  // An empty tap says that more cards may follow, so that half a question is no error.
  const address = `${question()}&tap=`;
  history.replaceState(null, "", address); // Back and a reload must find these cards.
  return parse(await (await ask(address)).text()).querySelector("#answer");
}

form.addEventListener(
  "input",
  ({ target }) => showAnswer(target, target.options ? 0 : TYPING_PAUSE),
);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const key = event.submitter?.name === "tap" && event.submitter;
  if (key) tap(key.value);
  else answer.scrollIntoView({ block: "nearest" });
  showAnswer(key || answer);
});
