// Asks the server for the table, and keeps asking after a failure.

import { ask, parse, refusalIn } from "./ask.js";
import { waitForFaces } from "./faces.js";
import { find, freeButtons, lockButtons, table, tableUrl } from "./page.js";
import { show } from "./show.js";

let requests = 0;
let unanswered = []; // This holds each press since the last table came.

export const isWaiting = () => "sending" in table.dataset;

export const isUnanswered = () => isWaiting() || unanswered.length > 0;
export const requestsMade = () => requests;

// A press that failed may have counted, so it is never posted again. The server is asked which.
export async function send(url, fields) {
  if (await load(url, { method: "POST", body: fields })) return;
  unanswered.push(fields);
  recover(`?notice=offline&${unanswered.join("&")}`);
}

export async function refresh() {
  if (!await load(tableUrl)) recover("");
}

async function recover(query, pause = 500) {
  const last = requests;
  const health = await ask(table.dataset.health).then((answer) => answer.text()).catch(() => "");
  if (last !== requests || (health.trim() === "ok" && await load(tableUrl + query))) return;
  const failed = requests;
  setTimeout(() => failed === requests && recover(query, Math.min(2 * pause, 4000)), pause);
}

// True if the table came, or a refusal of ours that changed nothing.
async function load(url, request) {
  let answer, page, next;
  requests++;
  table.dataset.sending = "";
  lockButtons();
  try {
    answer = await ask(url, request);
    page = parse(await answer.text());
    next = find("#table", page);
    if (next) await waitForFaces(next);
  } catch {
    page = null;
  }
  delete table.dataset.sending;
  if (next) {
    unanswered = [];
    document.title = page.title;
    show(next);
    return true;
  }
  const refusal = page && refusalIn(page);
  say(refusal ?? table.dataset.noAnswer);
  return Boolean(refusal) && answer.status < 500;
}

export function say(text) {
  freeButtons();
  const old = find("[data-notice]");
  if (old?.textContent === text) return; // A retry must not be announced.
  const notice = Object.assign(document.createElement("p"), { className: "notice" });
  notice.dataset.notice = "offline";
  notice.append(text);
  old?.remove();
  find("#live").prepend(notice);
}
