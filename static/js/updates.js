// Keeps a page that other people change up to date. Times are in milliseconds.

import { isDealing, skipDealing } from "./dealing.js";
import { find, table, tableUrl } from "./page.js";
import { ask, PATIENCE_MS, quietSince, refusalIn, say, tableIn } from "./server.js";
import { showUnasked } from "./show.js";

const AT_ONCE = 50;
const PAUSE = 1000;
const RETRY_PAUSE = 2000;
const HIDDEN_PAUSE = 4000;

let timer, request;
let isRunning = true;
let failures = 0;
let lastActivity = Date.now();

// Shows any change, and returns the pause before the next look.
async function look(signal) {
  if (!table.dataset.idle) return PAUSE; // Nothing on show is shared just now.
  if (Date.now() - lastActivity > 1000 * table.dataset.idle) {
    isRunning = false;
    return warn(table.dataset.paused);
  }
  const before = quietSince();
  if (before === null || isDealing()) return AT_ONCE;
  // A browser has six connections to a site, so a hidden tab holds none of them.
  const prefer = document.hidden ? {} : { Prefer: "wait=7" };
  const conditions = { "If-None-Match": `"${table.dataset.etag}"`, ...prefer };
  const answer = await ask(tableUrl, { signal }, conditions);
  const pause = answer.headers.has("Preference-Applied") ? AT_ONCE : PAUSE;
  if ([204, 304].includes(answer.status)) return pause;
  const { page, next } = await tableIn(answer);
  if (signal.aborted || before !== quietSince()) return AT_ONCE; // Something newer has come.
  if (answer.status === 404 && refusalIn(page)) {
    location.replace(tableUrl); // This clears the table's names.
    return PATIENCE_MS;
  }
  if (!next) throw new Error();
  if (next.dataset.etag === table.dataset.etag) return pause; // A proxy may hide a 304.
  showChange(page, next);
  return Math.max(pause, 1000 * (next.dataset.rest ?? 0));
}

function showChange(page, next) {
  lastActivity = Date.now();
  document.title = page.title;
  if (!table.dataset.etag) find("[data-notice]")?.remove();
  showUnasked(next);
  if (document.hidden) skipDealing();
}

// Looks now, in place of any look that is due or under way.
async function poll() {
  clearTimeout(timer);
  request?.abort();
  const own = request = new AbortController();
  timer = setTimeout(() => own.abort(), PATIENCE_MS);
  const pause = await look(own.signal).catch(() => null);
  if (own !== request) return;
  clearTimeout(timer);
  if (!isRunning) return;
  failures = pause ? 0 : failures + 1;
  if (failures > 1) warn(table.dataset.noAnswer);
  timer = setTimeout(poll, Math.max(pause ?? RETRY_PAUSE, document.hidden ? HIDDEN_PAUSE : 0));
}

// The next answer is then the whole page, which takes the warning away.
function warn(text) {
  table.dataset.etag = "";
  say(text);
}

function wake({ type }) {
  lastActivity = Date.now();
  const isTouch = type === "pointerdown" || type === "keydown";
  if (isRunning && isTouch && !failures) return;
  isRunning = true;
  poll();
}

if ("script" in document.documentElement.dataset) {
  for (const sign of ["pointerdown", "keydown", "visibilitychange", "online"]) {
    addEventListener(sign, wake);
  }
  poll();
}
