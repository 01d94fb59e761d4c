// What each press does.

import { addChip, betTyped } from "./bet.js";
import { skipDealing } from "./dealing.js";
import { actionOf, find, findAll, holdButtons, table } from "./page.js";
import { isWaiting, refresh, send } from "./server.js";
import { isOn } from "./settings.js";
import { settle } from "./show.js";

function submit(event) {
  const { target: form, submitter: button } = event;
  event.preventDefault();
  skipDealing();
  if (isWaiting() || button.ariaDisabled || button.disabled) return;
  if (form.matches(".chips")) return addChip(Number(button.value));
  const fields = new URLSearchParams(new FormData(form));
  fields.append(button.name, button.value);
  send(actionOf(form), fields);
}

function keyDown(event) {
  const { key = "", code, target } = event; // autofill sends no key
  const enter = key === "Enter";
  if (event.repeat && enter) event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  skipDealing();
  if (!isOn("keys") || target.matches(enter ? "a, button, input, summary" : ".bet input")) return;

  // A Latin layout goes by the letter, and any other by the key's place.
  const name = key.codePointAt(0) > 0x36f ? code.replace("Key", "") : key;
  const button = findAll("[data-key]").find((b) =>
    b.dataset.key.toLowerCase() === name.toLowerCase()
  );
  if (!button || isWaiting()) return;
  event.preventDefault();
  if (!enter && !button.disabled) holdButtons(0); // a letter cannot mean another move
  button.click();
}

document.documentElement.dataset.script = "";
settle();
table.addEventListener("submit", submit);
table.addEventListener("input", (event) => event.target === find("#bet") && betTyped());
addEventListener("pointerdown", skipDealing);
addEventListener("keydown", keyDown);
// A page that comes back from the browser's memory may be several moves old.
addEventListener("pageshow", (event) => event.persisted && refresh());
