// Mounts the kit's widget in each cell, with the small model that it needs in place of a Jupyter one.

import { openLesson, sendEvent } from "./python.js";
import { root, settings } from "./settings.js";
import widget, { expectAnswers, reloadInPlace } from "./widget.js";

export const cells = document.getElementById("cl-cells");
let unmounts = [];

// As in Jupyter, a notebook's name is read from the folder of the one that links to it.
function address(notebook) {
  const { href } = new URL(`${notebook}.ipynb`, location.href);
  return href === root + settings.home.notebook ? root + settings.home.page : `${notebook}.html`;
}

// Once Python is known to have failed, the page has a notice of its own.
const noticePlace = () => document.body.dataset.python !== "failed" && document.body;

// With no `send`, the view was drawn ahead and nothing answers it.
// Like Jupyter, this tells the widget only of a change.
function mount(el, json, send) {
  const listeners = new Set();
  let shown = json;
  const model = {
    get: () => shown,
    on: (_, listener) => listeners.add(listener),
    off: (_, listener) => listeners.delete(listener),
    send: send ?? (() => {}),
    address,
  };
  const watch = expectAnswers(model, noticePlace, reloadInPlace);
  el.replaceChildren();
  unmounts.push(widget.render({ model: send ? watch.model : model, el }), watch.stop);
  return (next) => {
    if (next === shown) return;
    shown = next;
    for (const listener of listeners) listener();
  };
}

function showBroken(el) {
  if (!el || el.querySelector(".cl-cell-error")) return;
  el.querySelector(".cl-site-waiting")?.remove();
  el.append(document.getElementById("cl-site-broken").content.cloneNode(true));
}

// Draws what is fixed at once, and the rest as Python gives it. Resolves when no cell is still waiting.
export function runCells(code) {
  for (const unmount of unmounts) unmount();
  unmounts = [];
  for (const el of cells.querySelectorAll("[data-fixed], [data-ahead]")) mount(el, el.textContent);
  // Someone who has been here before should not be told to start from the beginning.
  cells.toggleAttribute("data-returning", Boolean(navigator.serviceWorker?.controller));
  const updates = new Map();
  return new Promise((resolve) => {
    const settle = () => cells.querySelector(".cl-site-waiting, [data-ahead]") || resolve();
    openLesson(code, ({ cell, views, error }) => {
      const el = cells.querySelector(`[data-cell="${cell}"]`);
      el?.removeAttribute("data-ahead");
      const send = (event) => sendEvent(cell, event);
      if (error) {
        console.error(error);
        showBroken(el);
      } else if (updates.has(cell)) {
        updates.get(cell)(views);
      } else if (el) {
        updates.set(cell, mount(el, views, send));
      }
      settle();
    });
    settle();
  });
}
