// Shows the others' changes at a table.

import { isDealing, skipDealing } from "./dealing.js";
import { waitForFaces } from "./faces.js";
import { follow } from "./follow.js";
import { find, table, tableUrl } from "./page.js";
import { isUnanswered, requestsMade, say } from "./server.js";
import { showUnasked } from "./show.js";

function show(next) {
  if (!table.dataset.etag) find("[data-notice]")?.remove();
  showUnasked(next);
  if (document.hidden) skipDealing();
}

if ("script" in document.documentElement.dataset) {
  follow(table, tableUrl, {
    presses: requestsMade,
    isBusy: () => isUnanswered() || isDealing(),
    prepare: waitForFaces,
    show,
    warn: (isPaused) => say(isPaused ? table.dataset.paused : table.dataset.noAnswer),
  });
}
