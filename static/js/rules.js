// Keeps the rules page's edge in step with the choices.

import { ask, parse } from "./ask.js";

const form = document.querySelector("#rules");
const edge = document.querySelector("#edge");
const button = document.querySelector("#show-edge");
let latest = 0;

async function showEdge() {
  const mine = ++latest;
  edge.ariaBusy = true;
  const next = await fetchEdge().catch(() => null);
  if (mine !== latest) return;
  edge.replaceChildren(...(next?.childNodes ?? [edge.dataset.failure]));
  edge.ariaBusy = false;
  button.hidden = Boolean(next);
}

async function fetchEdge() {
  const address = `${form.action}?${new URLSearchParams(new FormData(form))}`;
  history.replaceState(null, "", address); // Back must find these choices.
  return parse(await (await ask(address)).text()).querySelector("#edge");
}

button.hidden = true;
form.addEventListener("change", showEdge);
