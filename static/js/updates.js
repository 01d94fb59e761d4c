// Keeps a friends' table up to date, by asking whether it has changed. Times are in milliseconds.

import { isDealing, skipDealing } from "./dealing.js";
import { find, table, tableUrl } from "./page.js";
import { ask, quietSince, refusalIn, say, tableIn } from "./server.js";
import { showUnasked } from "./show.js";

const PAUSE = 1000;
const HIDDEN_PAUSE = 4000;
const LONGEST_PAUSE = 30_000;

let timer; // none while the page is asking, or has stopped
let state = "running";
let failures = 0;
let lastSign = Date.now(); // of life, from the table or the player

async function look() {
  const before = quietSince();
  if (before === null || isDealing()) return;
  const answer = await ask(tableUrl, {}, { "If-None-Match": `"${table.dataset.etag}"` });
  if (answer.status === 304) return;
  const { page, next } = await tableIn(answer);
  if (before !== quietSince()) return; // the answer to a press is newer
  if (answer.status === 404 && refusalIn(page)) return stop("closed", refusalIn(page));
  if (!next) throw new Error();
  lastSign = Date.now();
  document.title = page.title;
  if (!table.dataset.etag) find("[data-notice]")?.remove();
  showUnasked(next);
  if (document.hidden) skipDealing();
}

async function poll() {
  timer = null;
  if (Date.now() - lastSign > 1000 * table.dataset.idle) return stop("idle", table.dataset.paused);
  try {
    await look();
    failures = 0;
  } catch {
    if (++failures > 1) warn(table.dataset.noAnswer);
  }
  const pause = (document.hidden ? HIDDEN_PAUSE : PAUSE) * 2 ** failures;
  if (state === "running") timer = setTimeout(poll, Math.min(pause, LONGEST_PAUSE));
}

// The next answer is then the whole page, which takes the warning away.
function warn(text) {
  table.dataset.etag = "";
  say(text);
}

function stop(why, text) {
  state = why;
  warn(text);
}

function wake({ type }) {
  lastSign = Date.now();
  const isBack = timer && (type === "online" || (type === "visibilitychange" && !document.hidden));
  if (state !== "idle" && !isBack) return;
  clearTimeout(timer);
  state = "running";
  poll();
}

if ("script" in document.documentElement.dataset) {
  for (const sign of ["pointerdown", "keydown", "visibilitychange", "online"]) {
    addEventListener(sign, wake);
  }
  timer = setTimeout(poll, PAUSE);
}
