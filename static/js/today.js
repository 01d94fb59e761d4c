// A finished ten says when the next come, so it must not outlast its day.

import { find } from "./page.js";
import { isWaiting, refresh } from "./server.js";

function freshen() {
  if (find("[data-today-score]") && !document.hidden && !isWaiting()) refresh();
}

if ("script" in document.documentElement.dataset) {
  addEventListener("visibilitychange", freshen);
  setInterval(freshen, 10 * 60 * 1000);
}
