// Keeps the page that has only a challenge's board up to date.

import { follow } from "./follow.js";
import { patch } from "./patch.js";

const board = document.querySelector("#projected");

follow(board, location.pathname, {
  presses: () => 0,
  isBusy: () => false,
  show: (next) => patch(board, next),
  warn: () => board.querySelector("[data-no-answer]").hidden = false,
});
