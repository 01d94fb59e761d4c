// Sends a table's forms with fetch and patches in the page that the server rendered.
// It knows no rule of the game, and every table works without it.

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
const table = $("#table");
const live = $("#live");
const keys = $("#keys");
const address = $(".moves").getAttribute("action");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const images = new Map();
const BEAT = 90; // milliseconds from one card to the next
const NO_ANSWER = "The server did not answer. Fetching the table…";
let busy = false;
let retry;

// Talking to the server

// Gives nothing if the table was shown, and otherwise why it was not.
async function ask(url, body) {
  busy = true;
  clearTimeout(retry);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      headers: { "Blackjack-Script": "1" },
      signal: AbortSignal.timeout(10000),
    });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const next = $("#table", page);
    if (!next) return $(".error p", page)?.textContent ?? NO_ANSWER;
    // Wait a moment for new faces. If they are slow, the stylesheet writes rank and suit.
    const faces = Promise.all($$("img", next).map((img) => load(img.getAttribute("src"))));
    await Promise.race([faces, new Promise((done) => setTimeout(done, 250))]);
    show(next);
  } catch {
    return NO_ANSWER;
  } finally {
    busy = false;
  }
}

// A move that failed may have counted, so it is never posted again. The table shows which.
async function recover(problem, wait = 1000) {
  if (!problem) return;
  say(problem);
  const still = await ask(address);
  if (still) retry = setTimeout(recover, wait, still, Math.min(2 * wait, 8000));
  else say(problem === NO_ANSWER ? "The connection is back. Check whether your last move counted." : problem);
}

function say(text) {
  const old = $(".notice", live);
  if (old?.textContent === text) return;
  const notice = Object.assign(document.createElement("p"), { className: "notice", textContent: text });
  notice.dataset.notice = "offline";
  if (old) old.replaceWith(notice);
  else live.prepend(notice);
}

// Showing the answer

function show(next) {
  for (const animation of document.getAnimations()) animation.finish();
  const kept = table.dataset.deal === next.dataset.deal ? $$(".card") : [];
  const faces = new Map(kept.map((card) => [card.id, $("img", card).cloneNode()]));
  const texts = new Map($$(".late").map((element) => [element, element.textContent]));
  const focused = document.activeElement;
  const main = $("[autofocus]");
  prepare(next);
  patch(table, next);
  const target = $("[autofocus]");
  const lost = focused.disabled || !table.contains(focused);
  if (lost || target !== main || focused.closest(".rail")) target.focus({ preventScroll: true });
  if (location.search || location.pathname !== address) history.replaceState(null, "", address);
  if (!calm.matches) animate(faces, texts);
  prefetch();
}

// Changes only what differs, so that cards, focus and the live region stay where they are.
function patch(old, next) {
  if (old.isEqualNode(next)) return;
  if (!old.tagName || old.tagName !== next.tagName || old.id !== next.id) return old.replaceWith(next);
  if (old.tagName === "INPUT" && old.defaultValue !== next.defaultValue) old.value = next.value;
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const [olds, nexts] = [[...old.childNodes], [...next.childNodes]];
  if (old === live) return old.replaceChildren(...nexts); // one change, so one announcement
  nexts.forEach((node, i) => (olds[i] ? patch(olds[i], node) : old.append(node)));
  for (const node of olds.slice(nexts.length)) node.remove();
}

function prepare(root) {
  for (const button of $$("[data-key]", root)) {
    button.removeAttribute("aria-describedby"); // the live region speaks for itself
    button.ariaKeyShortcuts = keys.checked ? button.dataset.key : null;
  }
}

// Motion

function animate(faces, texts) {
  const turned = (card) => faces.get(card.id)?.dataset.card === "?" && !card.matches(".back");
  const order = (card) => (turned(card) ? table.dataset.flip - 0.5 : card.dataset.place);
  const cards = $$(".card").filter((card) => !faces.has(card.id) || turned(card));
  let delay = 0;
  for (const card of cards.sort((a, b) => order(a) - order(b))) {
    const timing = { delay, duration: 240, easing: "ease-out", fill: "backwards" };
    if (turned(card)) flip(card, faces.get(card.id), timing);
    else card.animate({ transform: ["translate(130%, -45%) rotate(14deg)", "none"], opacity: [0, 1, 1] }, timing);
    delay += turned(card) ? 2 * BEAT : BEAT;
  }
  if (!delay) return;
  for (const element of $$(".late")) {
    if (texts.get(element) === element.textContent) continue;
    element.animate({ opacity: [0, 1] }, { delay: delay + 150, duration: 120, fill: "backwards" });
  }
}

function flip(card, back, timing) {
  delete back.dataset.card;
  back.alt = "";
  card.append(back);
  card.animate({ scale: ["1 1", "0 1", "1 1"] }, timing);
  const cover = back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, { ...timing, fill: "both" });
  cover.onfinish = () => back.remove();
}

function load(src) {
  if (!images.has(src)) {
    const image = Object.assign(new Image(), { src });
    images.set(src, image.decode().then(() => image, () => images.delete(src)));
  }
  return images.get(src);
}

// Once there is a hand to look at, and one card at a time, so that no move has to queue.
let prefetching = false;
async function prefetch() {
  const src = $(".card img")?.getAttribute("src");
  if (!src || prefetching) return;
  prefetching = true;
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  for (const rank of "2 3 4 5 6 7 8 9 10 J Q K A".split(" ")) {
    for (const suit of "CDHS") await load(src.replace(/\w+(?=\.svg)/, rank + suit));
  }
}

// Presses

table.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
});

table.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  event.preventDefault();
  if (busy) return;
  if (form.matches(".chips")) {
    $("#bet").value = submitter.value;
    $("#deal").focus({ preventScroll: true });
    return;
  }
  const body = new URLSearchParams(new FormData(form));
  body.append(submitter.name, submitter.value);
  recover(await ask(form.getAttribute("action"), body));
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const enter = key === "Enter";
  if (event.repeat) {
    if (enter && target.matches("button, input")) event.preventDefault();
    return;
  }
  if (!keys.checked || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  if (target.matches(enter ? "a, button, input, summary" : "#bet")) return;
  const button = $$("[data-key]").find((button) => button.dataset.key.toLowerCase() === key?.toLowerCase());
  if (button) {
    event.preventDefault();
    button.click();
  }
});

function setKeys() {
  document.documentElement.dataset.keys = keys.checked ? "on" : "off";
  prepare(table);
}

keys.addEventListener("change", () => {
  setKeys();
  try {
    localStorage.keys = keys.checked ? "on" : "off";
  } catch {} // with storage refused, the choice lasts for this page
});

// A page that comes back from the browser's memory may be several moves old.
addEventListener("pageshow", async (event) => event.persisted && recover(await ask(address)));

try {
  keys.checked = localStorage.keys !== "off";
} catch {}
setKeys();
if (document.readyState === "complete") prefetch();
else addEventListener("load", prefetch);
