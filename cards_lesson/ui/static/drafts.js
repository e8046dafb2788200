// A page can close between a keystroke and its saving, and nothing that waits for Python survives that.
// So each keystroke is also kept here, until Python has saved it or the next page has passed it on.
const prefix = () => `cards-lesson.draft ${new URL(".", location.href).pathname} `;

function withStorage(work) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

export function keepDraft(box) {
  withStorage((kept) => kept.setItem(prefix() + box.dataset.draft, `${box.defaultValue}\0${box.value}`));
}

export function forgetSavedDrafts(root) {
  if (root.querySelector('.cl-saved:not([data-state="done"])')) return;
  for (const box of root.querySelectorAll("[data-draft]")) {
    const key = prefix() + box.dataset.draft;
    const typed = withStorage((kept) => kept.getItem(key))?.split("\0")[1];
    if (typed?.trim() === box.defaultValue) withStorage((kept) => kept.removeItem(key));
  }
}

const keys = () => withStorage((kept) => Object.keys(kept).filter((key) => key.startsWith(prefix()))) ?? [];

export const hasDrafts = () => keys().length > 0;

export function takeDrafts() {
  const drafts = keys().map((key) => [key.slice(prefix().length), localStorage.getItem(key)]);
  for (const key of keys()) localStorage.removeItem(key);
  return Object.fromEntries(drafts);
}
