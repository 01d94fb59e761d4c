// Keeps a page that other people change up to date.

import { ask, eventsIn, parse, PATIENCE_MS, refusalIn } from "./ask.js";

const AT_ONCE_MS = 50;
const PAUSE_MS = 1000;
const RETRY_PAUSE_MS = 2000;
const HIDDEN_PAUSE_MS = 4000;
const FIRST_EVENT_MS = 2000; // If it takes longer, a proxy may be holding the stream back.
const WITHOUT_A_STREAM_MS = 60_000;
const EVENTS = "text/event-stream";

let root, url, owner;
let timer, request, newest;
let isRunning = true;
let failures = 0;
let streamsFrom = 0;
let lastSign = Date.now(); // A change is a sign of life, and so is a touch or a key.

const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
const isShared = () => "version" in root.dataset;
const isIdle = () => Date.now() - lastSign > 1000 * (root.dataset.idle ?? Infinity);

// Follows the part of the page that has data-etag. Its owner says how to treat it:
// `presses()` counts the player's own requests, `isBusy()` says whether a change must wait,
// `prepare(next)` readies a change, `show(next)` makes it, and `warn(isPaused)` tells of a stop.
export function follow(part, address, itsOwner) {
  [root, url, owner] = [part, address, itsOwner];
  for (const sign of ["pointerdown", "keydown", "visibilitychange", "online"]) {
    addEventListener(sign, wake);
  }
  poll();
}

function wake({ type }) {
  lastSign = Date.now();
  const isTouch = type === "pointerdown" || type === "keydown";
  if (isRunning && isTouch && !failures) return;
  isRunning = true;
  poll();
}

// Looks now, in place of any look that is due or under way.
async function poll() {
  clearTimeout(timer);
  request?.abort();
  newest = null;
  const own = request = new AbortController();
  const pause = await look(own.signal).catch(() => null);
  if (own !== request) return;
  clearTimeout(timer);
  if (!isRunning) return own.abort();
  failures = pause ? 0 : failures + 1;
  if (failures > 1) warn();
  timer = setTimeout(
    poll,
    Math.max(pause ?? RETRY_PAUSE_MS, document.hidden ? HIDDEN_PAUSE_MS : 0),
  );
}

// Shows any changes, and returns the pause before the next look.
async function look(signal) {
  if (!isShared()) return PAUSE_MS;
  if (isIdle()) {
    isRunning = false;
    return warn();
  }
  if (owner.isBusy()) return AT_ONCE_MS;
  const presses = owner.presses();
  const conditions = { "If-None-Match": `"${root.dataset.etag}"` };
  // A browser has six connections to a site, so a hidden tab holds none of them.
  if (document.hidden || Date.now() < streamsFrom) {
    allow(PATIENCE_MS);
  } else {
    conditions.Accept = EVENTS;
    allow(FIRST_EVENT_MS, doWithoutAStream);
  }
  const answer = await ask(url, { signal }, conditions);
  if (answer.headers.get("Content-Type")?.startsWith(EVENTS)) return listen(answer, presses);
  allow(PATIENCE_MS);
  if (answer.status === 304) return PAUSE_MS;
  const page = parse(await answer.text());
  if (answer.status === 404 && refusalIn(page)) {
    location.replace(url); // This takes its names off the screen.
    return PATIENCE_MS;
  }
  await offer(page, presses);
  return Math.max(PAUSE_MS, 1000 * (root.dataset.rest ?? 0));
}

async function listen(stream, presses) {
  let hasBegun = false;
  for await (const event of eventsIn(stream)) {
    if (typeof event === "string") offer(parse(event), presses);
    else if (event) expect(event);
    else if (!isShared() || isIdle()) break;
    [hasBegun, failures] = [true, 0];
    allow(PATIENCE_MS);
  }
  return hasBegun ? AT_ONCE_MS : PAUSE_MS;
}

function allow(time, giveUp = () => request.abort()) {
  clearTimeout(timer);
  timer = setTimeout(giveUp, time);
}

function doWithoutAStream() {
  streamsFrom = Date.now() + WITHOUT_A_STREAM_MS;
  poll();
}

// Says, once the player's own move is over, whether this look is still the current one.
async function whenFree() {
  const { signal } = request;
  while (owner.isBusy() && !signal.aborted) await sleep(AT_ONCE_MS);
  return !signal.aborted;
}

// The answer to a move brings its page, unless another tab has made the move.
async function expect(version) {
  if (await whenFree() && root.dataset.version < version) poll();
}

// Shows a page as soon as it can be, unless a newer one has come by then.
async function offer(page, presses) {
  const next = newest = page.getElementById(root.id);
  if (!next) throw new Error();
  await owner.prepare?.(next);
  const [shown, offered] = [root.dataset, next.dataset];
  if (!await whenFree() || next !== newest || offered.etag === shown.etag) return;
  if (presses !== owner.presses()) { // The answer to a press may have overtaken this page.
    if (offered.audience !== shown.audience) return poll();
    if (Number(offered.version) < Number(shown.version)) return;
  }
  lastSign = Date.now();
  document.title = page.title;
  owner.show(next);
}

// Without an ETag, the next page is shown whatever it holds, and takes the warning away.
function warn() {
  root.dataset.etag = "";
  owner.warn(!isRunning);
}
