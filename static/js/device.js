// Goes on to the table once the other device has used the link, which the server shows by a redirect.

async function look() {
  const answer = await fetch(location.href, { redirect: "manual" }).catch(() => null);
  if (answer && (answer.type === "opaqueredirect" || answer.status === 404)) location.reload();
  else setTimeout(look, 2000);
}

setTimeout(look, 2000);
