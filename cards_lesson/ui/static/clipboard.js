// Gives whether the text reached the clipboard. A school's plain-HTTP server has only the older way.
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Once the tap is over, WebKit copies nothing and still reports success.
    let copied = false;
    const held = document.activeElement;
    const box = document.body.appendChild(document.createElement("textarea"));
    box.value = text;
    box.oncopy = () => {
      copied = true;
    };
    box.select();
    if (navigator.userActivation?.isActive) document.execCommand("copy");
    box.remove();
    if (held instanceof HTMLElement) held.focus();
    return copied;
  }
}
