// What a press on a button does, and which presses do nothing.

import { actionOf, table } from "./page.js";
import { isWaiting, send } from "./server.js";

export function submit(event) {
  event.preventDefault();
  if (isWaiting()) return;

  const { target: form, submitter: button } = event;
  if (form.matches(".chips")) chooseChip(button);
  else send(actionOf(form), fieldsOf(form, button));
}

// By the second click of a double click, another button may lie under the pointer.
export function ignoreSecondClick(event) {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
}

export function ignoreHeldEnter(event) {
  const held = event.repeat && event.key === "Enter";
  if (held && event.target.matches("button, input")) event.preventDefault();
}

function chooseChip(chip) {
  table.querySelector("#bet").value = chip.value;
  table.querySelector("#deal").focus({ preventScroll: true });
}

function fieldsOf(form, button) {
  const fields = new URLSearchParams(new FormData(form));
  fields.append(button.name, button.value);
  return fields;
}
