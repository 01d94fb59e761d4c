// Sends a table's forms with fetch and patches in the page that the server rendered.
// It knows no rule of the game, and every table works without it.

import { prefetchDeck } from "./faces.js";
import { undescribeButtons } from "./live.js";
import { table } from "./page.js";
import { ignoreHeldEnter, ignoreSecondClick, submit } from "./presses.js";
import { refresh } from "./server.js";
import { startShortcuts } from "./shortcuts.js";

undescribeButtons(table);
startShortcuts();

table.addEventListener("submit", submit);
table.addEventListener("click", ignoreSecondClick);
addEventListener("keydown", ignoreHeldEnter);
addEventListener("load", prefetchDeck);

// A page that comes back from the browser's memory may be several moves old.
addEventListener("pageshow", (event) => {
  if (event.persisted) refresh();
});
