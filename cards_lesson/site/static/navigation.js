// Goes from lesson to lesson without loading the page again, which would start Python again.

import { cells, runCells } from "./cells.js";
import { download } from "./download.js";
import { isOutdated, lookForNewBuild } from "./offline.js";
import { pythonReady } from "./python.js";
import { root } from "./root.js";
import { settings } from "./settings.js";
import { keepPacks } from "./voice.js";

// Every lesson comes in one file, so an open tab never asks the host for more, whatever is published meanwhile.
let lessons;
export function keepLessons() {
  lessons ??= download(settings.files["lessons.bin"])
    .then((data) => JSON.parse(new TextDecoder().decode(data)))
    .catch(() => ({}));
  return lessons;
}

const withoutHash = (address) => address.split("#")[0];
let shown = withoutHash(location.href);
// How far down each lesson was left. The browser would scroll before the cards are there.
const places = new Map();

// Only a real load lets the browser ask before it leaves what is not saved.
async function lessonAt(address) {
  if (!address.startsWith(root) || isOutdated() || cells.querySelector("[data-unsaved]")) return undefined;
  const path = decodeURIComponent(new URL(address).pathname.slice(new URL(root).pathname.length));
  const all = await keepLessons();
  return all[path] ?? all[`${path}.html`] ?? all[path + settings.home.page];
}

// The cards move the text as they arrive, so this scrolls again then, unless the student has.
async function run(lesson, scroll) {
  const drawn = runCells(lesson);
  const address = shown;
  scroll();
  const touched = new AbortController();
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => touched.abort(), { signal: touched.signal, passive: true });
  }
  await drawn;
  pythonReady.then(() => keepPacks(lesson.voice));
  if (!touched.signal.aborted && address === shown) scroll();
  touched.abort();
}

function toHash() {
  document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
}

function show(lesson, place) {
  places.set(shown, scrollY);
  shown = withoutHash(location.href);
  document.title = lesson.title;
  cells.innerHTML = lesson.html;
  cells.focus({ preventScroll: true });
  scrollTo(0, 0);
  run(lesson, place ? () => scrollTo(0, place) : toHash);
}

async function follow(address) {
  const lesson = await lessonAt(address);
  if (!lesson) return location.assign(address);
  history.scrollRestoration = "manual";
  if (address !== location.href) history.pushState(null, "", address);
  show(lesson);
  lookForNewBuild();
}

export function startNavigation() {
  document.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
    if (!link.href.startsWith?.(root) || (link.hash && withoutHash(link.href) === shown)) return;
    event.preventDefault();
    follow(link.href);
  });

  addEventListener("popstate", async () => {
    const address = withoutHash(location.href);
    if (address === shown) return;
    const lesson = await lessonAt(address);
    if (!lesson) location.reload();
    else if (address === withoutHash(location.href)) show(lesson, places.get(address));
  });

  const place = history.state?.place;
  run(settings, place ? () => scrollTo(0, place) : toHash);
}
