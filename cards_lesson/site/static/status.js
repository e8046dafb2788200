// The progress bar, and the notices that take its place.

const bar = document.querySelector("progress");
// Python reports nothing while it starts, so the bar creeps through what the download leaves of it.
// It moves seldom, since on a slow device each repaint holds Python up.
const DOWNLOAD_SHARE = 0.7;
let creeping;

export function showProgress(downloaded) {
  bar.value = Math.min(downloaded, 1) * DOWNLOAD_SHARE;
}

export function showStarting() {
  creeping = setInterval(() => {
    bar.value += (1 - bar.value) / 10;
  }, 300);
}

export function showReady() {
  clearInterval(creeping);
  if (document.body.dataset.python === "loading") document.body.dataset.python = "ready";
}

export function showTrouble(name, cause) {
  clearInterval(creeping);
  console.error(cause);
  if (document.body.dataset.python === "failed") return;
  document.body.dataset.python = "failed";
  document.getElementById(`cl-${name}`).hidden = false;
}
