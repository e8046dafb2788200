// Shows a lesson once it can be used, says so if its kernel is lost, and ends the kernel on leaving.
const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
const cells = document.getElementById("cl-cells");
const PATIENCE_MS = 15000;
const CHECK_MS = 5000;

function isDrawn() {
  const waiting = cells.querySelector('script[type^="application/vnd.voila"], .jp-OutputArea-output:empty');
  return !waiting && !cells.textContent.includes("Loading widget...");
}

function reveal() {
  if (document.body.classList.contains("cl-ready")) return;
  drawing.disconnect();
  document.getElementById("cl-loading").remove();
  document.body.classList.add("cl-ready");
  document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
}

async function checkKernel() {
  const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`).catch(() => null);
  document.getElementById("cl-stopped").hidden = leaving || Boolean(answer?.ok);
}

function endKernel() {
  const form = new FormData();
  form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
}

for (const anchor of cells.querySelectorAll("a.anchor-link")) anchor.remove();

const drawing = new MutationObserver(() => isDrawn() && reveal());
drawing.observe(cells, { childList: true, subtree: true });
if (isDrawn()) reveal();
setTimeout(reveal, PATIENCE_MS);

let leaving = false;
setInterval(() => document.hidden || checkKernel(), CHECK_MS);
// Voilà ends the kernel on beforeunload, which also fires for a navigation that is then cancelled,
// and never on a phone.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), { capture: true });
addEventListener("pagehide", () => {
  leaving = true;
  endKernel();
});
