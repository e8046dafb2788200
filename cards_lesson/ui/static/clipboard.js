// Gives whether the text reached the clipboard. A school's plain-HTTP server has only the older way.
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const held = document.activeElement;
    const box = document.body.appendChild(document.createElement("textarea"));
    box.value = text;
    box.select();
    const done = document.execCommand("copy");
    box.remove();
    if (held instanceof HTMLElement) held.focus();
    return done;
  }
}
