// The table on this page. Each move changes it in place, so the element lasts.

export const table = document.querySelector("#table");
export const tableUrl = actionOf(table.querySelector(".moves"));

// `form.action` would give the buttons that are named "action".
export function actionOf(form) {
  return form.getAttribute("action");
}
