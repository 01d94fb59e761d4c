// What every page does: one press for a double press, menus, and the buttons that need a script.

const DOUBLE_PRESS = 500;

const all = (selector) => document.querySelectorAll(selector);
let sentAt = -Infinity;
const toggledAt = new Map();

// A table's own script takes its forms first. Any other is sent once.
function sendOnce(event) {
  if (event.defaultPrevented) return;
  if (performance.now() - sentAt < DOUBLE_PRESS) event.preventDefault();
  else sentAt = performance.now();
}

function closeMenus(but) {
  for (const menu of all(".menu[open]")) menu.open = menu.contains(but);
}

function toggleOnce(event, summary) {
  if (performance.now() - toggledAt.get(summary) < DOUBLE_PRESS) event.preventDefault();
  else toggledAt.set(summary, performance.now());
}

function escape() {
  document.querySelector(".menu[open]:focus-within summary")?.focus();
  closeMenus(null);
}

function click(event) {
  const { target, detail } = event;
  closeMenus(target);
  const { url, text } = target.closest("[data-url]")?.dataset ?? {};
  if (target.closest("summary")) toggleOnce(event, target.closest("summary"));
  if (detail === 2 && target.closest("label:has([type=checkbox])")) event.preventDefault();
  if (detail > 1) return;
  if (target.matches("[data-print]")) print();
  if (target.matches("[data-send]")) {
    // If the browser refuses to share, and the player has not just cancelled, copy instead.
    const copyInstead = ({ name }) => name === "AbortError" || target.nextElementSibling.click();
    navigator.share({ text, url }).catch(copyInstead);
  }
  if (target.matches("[data-copy]")) copy(`${text} ${url}`.trim(), target);
}

// A page on a local network has no navigator.clipboard, but it may answer the copy command.
function copy(text, button) {
  const write = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    button.textContent = button.dataset.copy;
  };
  addEventListener("copy", write);
  getSelection().selectAllChildren(button);
  document.execCommand("copy");
  getSelection().empty();
  removeEventListener("copy", write);
}

// Some pages keep their choices in the address, which the language's form needs.
function returnHere({ formData }) {
  if (formData.has("back") && location.search) {
    formData.set("back", location.pathname + location.search);
  }
}

// A form that changes the language takes a typed name along.
function keepName({ formData }) {
  const field = document.querySelector("input[name=name]");
  if (field && formData.has("back")) formData.set("name", field.value);
}

// A page that comes back from the browser's memory may no longer be true. A table mends itself.
function freshen({ persisted }) {
  if (persisted && !("script" in document.documentElement.dataset)) location.reload();
}

document.documentElement.dataset.can = navigator.share ? "copy print share" : "copy print";
addEventListener("submit", sendOnce);
addEventListener("formdata", returnHere);
addEventListener("formdata", keepName);
addEventListener("click", click);
addEventListener("keydown", ({ key }) => key === "Escape" && escape());
addEventListener("keyup", ({ key }) => key === "Tab" && closeMenus(document.activeElement));
addEventListener("pageshow", freshen);
