// Makes one node like another, pairing children by position. Only what differs changes, so the
// focus and the live region stay.

export function patch(old, next) {
  if (old.isEqualNode(next)) return;
  if (isSameElement(old, next)) {
    patchAttributes(old, next);
    patchChildren(old, next);
  } else {
    old.replaceWith(next);
  }
}

function isSameElement(old, next) {
  return old instanceof Element && old.tagName === next.tagName && old.id === next.id;
}

function patchAttributes(old, next) {
  const names = new Set([...old.getAttributeNames(), ...next.getAttributeNames()]);
  names.delete("open"); // Only the player opens and closes a <details>.
  names.delete("aria-disabled"); // Only the script holds a button.
  for (const name of names) {
    const value = next.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
}

function patchChildren(old, next) {
  if (old.hasAttribute("aria-live")) {
    // One change makes one announcement.
    if (old.innerHTML !== next.innerHTML) old.replaceChildren(...next.childNodes);
    return;
  }
  if (old.matches("[role=log]")) return patchLog(old, next);
  const oldChildren = [...old.childNodes];
  const nextChildren = [...next.childNodes];
  for (const [index, child] of nextChildren.entries()) {
    if (index < oldChildren.length) patch(oldChildren[index], child);
    else old.append(child);
  }
  for (const child of oldChildren.slice(nextChildren.length)) child.remove();
}

// A line that is there already is left alone, so that it is heard once.
function patchLog(old, next) {
  for (const line of [...old.children]) if (!next.children[line.id]) line.remove();
  old.append(...[...next.children].filter((line) => !old.children[line.id]));
}
