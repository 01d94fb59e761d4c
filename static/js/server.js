// Asks the server for the table, and keeps asking after a failure. Times are in milliseconds.

import { waitForFaces } from "./faces.js";
import { showNotice } from "./live.js";
import { tableUrl } from "./page.js";
import { show } from "./show.js";

const TIMEOUT = 10_000;
const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 8000;
const NO_ANSWER = "The server did not answer. Fetching the table…";
const RECONNECTED = "The connection is back. Check whether your last move counted.";

let waiting = false;
let retryTimer;

export function isWaiting() {
  return waiting;
}

export async function send(url, fields) {
  const problem = await loadTable(url, { method: "POST", body: fields });
  if (problem) recover(problem, FIRST_PAUSE);
}

export async function refresh() {
  const problem = await loadTable(tableUrl);
  if (problem) recover(problem, FIRST_PAUSE);
}

// A move that failed may have counted, so it is never posted again. The table shows which.
async function recover(problem, pause) {
  showNotice(problem);
  const nextProblem = await loadTable(tableUrl);
  if (nextProblem) {
    const nextPause = Math.min(2 * pause, LONGEST_PAUSE);
    retryTimer = setTimeout(() => recover(nextProblem, nextPause), pause);
  } else {
    showNotice(problem === NO_ANSWER ? RECONNECTED : problem);
  }
}

// Gives null if the table was shown, and otherwise why it was not.
async function loadTable(url, request = {}) {
  waiting = true;
  clearTimeout(retryTimer);
  try {
    const page = await fetchPage(url, request);
    const next = page.querySelector("#table");
    if (!next) return page.querySelector(".error p")?.textContent ?? NO_ANSWER;
    await waitForFaces(next);
    show(next);
    return null;
  } catch {
    return NO_ANSWER;
  } finally {
    waiting = false;
  }
}

async function fetchPage(url, request) {
  const response = await fetch(url, {
    ...request,
    headers: { "Blackjack-Script": "1" }, // asks for the table itself, not a redirect to it
    signal: AbortSignal.timeout(TIMEOUT),
  });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
