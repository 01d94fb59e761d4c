// Asks the server for a page, and reads its answer.

export const PATIENCE_MS = 10_000;

// The header asks for the table in place of a redirect. Its value holds the script's version.
export function ask(url, request, conditions) {
  const headers = { "Blackjack-Script": import.meta.url, ...conditions };
  return fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS), ...request, headers });
}

// If another tab has changed the language, a part of that page would leave this one in two.
export function parse(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const isOurs = page.querySelector("#table, nav.languages");
  if (isOurs && page.documentElement.lang !== document.documentElement.lang) location.reload();
  return page;
}

// Only an error page of ours has a refusal. A Wi-Fi's sign-in page has none.
export const refusalIn = (page) => page.querySelector(".page.error p, body.error p")?.textContent;

// Reads a stream of web/updates.py. For each event it gives a whole page, or the version that the
// player's own move has made. For a comment it gives null.
export async function* eventsIn(stream) {
  const reader = stream.body.pipeThrough(new TextDecoderStream()).getReader();
  let lines = [];
  let unfinished = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const events = (unfinished + chunk.value).split("\n\n");
    unfinished = events.pop();
    for (const event of events) {
      const data = event.startsWith("data:") ? JSON.parse(event.slice("data:".length)) : null;
      if (Array.isArray(data)) {
        lines = data.flatMap((step) => Array.isArray(step) ? lines.slice(...step) : step);
        yield lines.join("\n");
      } else {
        yield data;
      }
    }
  }
}
