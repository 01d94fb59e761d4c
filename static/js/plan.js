// Keeps the counting page's choices in its address, so that Back and a change of language find them.

const form = document.querySelector("#plan");

// With the hidden fields the address would be the form's own, and sending it would only scroll.
form.addEventListener("change", () => {
  const fields = [...form.querySelectorAll("select, input:not([type=hidden])")];
  const query = new URLSearchParams(fields.map(({ name, value }) => [name, value]));
  history.replaceState(null, "", `?${query}`);
});
