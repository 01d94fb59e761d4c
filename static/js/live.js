// The live region, through which the table speaks to the eye and to a screen reader.

const live = document.querySelector("#live");

export function showNotice(text) {
  const old = live.querySelector(".notice");
  if (old?.textContent === text) return; // or each retry would be announced

  const notice = document.createElement("p");
  notice.className = "notice";
  notice.dataset.notice = "offline";
  notice.textContent = text;
  if (old) old.replaceWith(notice);
  else live.prepend(notice);
}

// Without the script, a move is heard as the focused button's description. With it, the live
// region speaks for itself, and the description would say everything twice.
export function undescribeButtons(root) {
  for (const element of root.querySelectorAll("[aria-describedby=live]")) {
    element.removeAttribute("aria-describedby");
  }
}
