// What each press does.

import { betChanged, keepBet, pressChip } from "./bet.js";
import { skipDealing } from "./dealing.js";
import { actionOf, find, findAll, freeButtons, isHeld, table } from "./page.js";
import { isWaiting, refresh, send } from "./server.js";
import { isOn } from "./settings.js";
import { focusMoves, settle } from "./show.js";

let lastButton;

function submit(event) {
  const { target: form, submitter: button } = event;
  if (!form.matches(".felt :not([data-leaves]), [data-stays]") || button.name === "language") {
    return;
  }
  event.preventDefault();
  skipDealing();
  const repeated = button === lastButton && isHeld() && !button.closest(".controls");
  if (isWaiting() || button.ariaDisabled || button.disabled || repeated) return;
  if (button.name === "chip") return pressChip(button.value);
  const fields = new URLSearchParams(new FormData(form));
  fields.append(button.name, button.value);
  lastButton = button;
  send(actionOf(form), fields);
}

// However slow a double click is, and wherever its second half lands, it is one move.
function click(event) {
  if (event.detail === 2 && event.target.closest(".move")) event.preventDefault();
}

function keyDown(event) {
  const { key = "", code, target } = event; // Autofill sends no key.
  const enter = key === "Enter";
  if (event.repeat && enter) event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  skipDealing();
  const typing = "input:not([type=checkbox]), select, textarea";
  if (!isOn("keys") || target.matches(enter ? "a, button, input, summary" : typing)) return;

  // A Latin layout goes by the letter, and any other by the key's place.
  const name = key.codePointAt(0) > 0x36f ? code.replace("Key", "") : key;
  const button = findAll("[data-key]").find((b) =>
    b.dataset.key.toLowerCase() === name.toLowerCase()
  );
  if (!button || isWaiting()) return;
  event.preventDefault();
  // A letter cannot mean another move, so only its repeat is held.
  if (!enter && !button.disabled && button.id !== lastButton?.id) freeButtons();
  button.click();
}

function start() {
  document.documentElement.dataset.script = "";
  settle();
  find("#live").autofocus = false;
  if (!location.hash) focusMoves();
  table.addEventListener("submit", submit);
  table.addEventListener("click", click);
  find(".notes").addEventListener("formdata", keepBet);
  find("[data-language-offer]")?.addEventListener("formdata", keepBet);
  table.addEventListener("input", (event) => event.target === find("#bet") && betChanged());
  // What is typed replaces the bet on show, so that 50 after 25 is not 2550.
  for (const type of ["focusin", "click"]) {
    table.addEventListener(type, ({ target }) => target.id === "bet" && target.select());
  }
  addEventListener("pointerdown", skipDealing);
  addEventListener("keydown", keyDown);
  // A page that comes back from the browser's memory may be several moves old.
  addEventListener("pageshow", (event) => event.persisted && refresh());
}

// An older browser keeps the plain forms.
if (AbortSignal.timeout && "ariaDisabled" in table && CSS.supports("selector(:has(*))")) start();
