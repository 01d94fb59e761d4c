// Deals a run of cards at the chosen pace, and then asks for its count.

const moving = !matchMedia("(prefers-reduced-motion: reduce)").matches;
const run = document.querySelector("[data-pace]");
const ask = document.querySelector("#ask");
const nextCard = document.querySelector("#next-card");
const LEAD_IN_SECONDS = 0.8; // The eye must find the cards.

const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
const press = () => new Promise((resolve) => run.onclick = nextCard.onclick = resolve);

async function deal(leadIn, timeForNext) {
  run.classList.add("paced");
  ask.hidden = true;
  const faces = [...run.querySelectorAll("img")].map((image) => image.decode());
  await Promise.allSettled([...faces, pause(leadIn)]);
  for (const cards of run.children) {
    cards.classList.add("shown");
    await timeForNext();
    cards.classList.remove("shown");
  }
  ask.hidden = false;
}

async function dealAtSetPace(seconds) {
  await deal(LEAD_IN_SECONDS, () => pause(seconds));
  run.hidden = true;
  ask.elements.count.focus();
}

// The empty felt stays at the end, so that one tap too many lands on no button.
async function dealAtOwnPace() {
  run.ariaLive = "polite";
  nextCard.hidden = false;
  nextCard.focus({ preventScroll: true });
  await deal(0, press);
  nextCard.hidden = true;
  ask.elements.count.focus();
}

document.querySelector("[data-no-pace]")?.toggleAttribute("hidden", moving);
if (moving && run?.dataset.pace === "own") dealAtOwnPace();
if (moving && Number(run?.dataset.seconds)) dealAtSetPace(Number(run.dataset.seconds));

// An Enter that answers must not, by coming twice, also deal the verdict away.
const next = document.querySelector("[aria-describedby=verdict]");
next?.focus();
next?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.repeat || performance.now() < 500)) event.preventDefault();
});
