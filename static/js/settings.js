// This browser's settings, as attributes of the root.

const current = document.documentElement.dataset;

export const isOn = (name) => current[name] === "on";

function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // A choice then lasts for this page.
  }
}

for (const control of document.querySelectorAll("[data-setting]")) {
  const name = control.dataset.setting;
  const [state, change] = "open" in control ? ["open", "toggle"] : ["checked", "change"];
  const show = () => {
    current[name] = stored((storage) => storage[name]) ?? (control.defaultChecked ? "on" : "off");
    control[state] = isOn(name);
  };
  show();
  // Other pages change it too.
  for (const type of ["pageshow", "storage"]) addEventListener(type, show);
  control.addEventListener(change, () => {
    if (control[state] === isOn(name)) return;
    current[name] = control[state] ? "on" : "off";
    stored((storage) => storage[name] = current[name]);
  });
}

if (document.querySelector("[data-forgotten]")) {
  for (const name of ["sound", "quick", "keys", "count"]) stored((storage) => delete storage[name]);
}
