// cards_lesson/site/static/settings.js
var settings = JSON.parse(document.getElementById("cl-site-settings").textContent);
var { inPackage, courseSystem } = (
  /** @type {any} */
  window.cardsLessonPython
);

// cards_lesson/site/static/framed.js
function warnOfFrame() {
  if (parent === window || inPackage) return;
  const notice = document.getElementById("cl-framed");
  const link = notice.querySelector("a");
  notice.hidden = false;
  document.body.dataset.framed = "";
  link.href = location.href;
  link.addEventListener("click", () => Object.assign(link, { href: location.href }));
}

// cards_lesson/site/static/root.js
var root = new URL("..", import.meta.url).href;

// cards_lesson/site/static/file_cache.js
var { inPackage: inPackage2 } = (
  /** @type {any} */
  self.cardsLessonPython ?? JSON.parse(self.name)
);
var owner = inPackage2 ? new URL("/packages/", root).href : root;
var FileCache = class {
  constructor(name) {
    this.opening = self.caches?.open(`${name} ${owner}`).catch(() => void 0);
  }
  async get(path) {
    return (await this.opening)?.match(owner + path).catch(() => void 0);
  }
  async put(path, response) {
    await (await this.opening)?.put(owner + path, response).catch(() => {
    });
  }
  async delete(path) {
    await (await this.opening)?.delete(owner + path).catch(() => {
    });
  }
  async keepOnly(paths) {
    const kept = await (await this.opening)?.keys().catch(() => []) ?? [];
    for (const path of kept.map(({ url }) => url.slice(owner.length)))
      if (!paths.includes(path)) await this.delete(path);
  }
};
async function deleteOtherPackagesCaches() {
  const sites = await navigator.serviceWorker?.getRegistrations() ?? [];
  const owners = [owner, ...sites.map(({ scope }) => scope)];
  for (const name of await self.caches?.keys() ?? []) {
    const words = name.split(" ");
    if (words[0] === "cards-lesson" && !owners.includes(words.at(-1))) await caches.delete(name);
  }
}

// cards_lesson/site/static/download.js
var STALL_MS = 3e4;
var downloads = new FileCache("cards-lesson");
var lastHeard = 0;
async function read(answer, onBytes) {
  const watch = new TransformStream({
    transform(chunk, out) {
      lastHeard = Date.now();
      onBytes(chunk.length);
      out.enqueue(chunk);
    }
  });
  return new Response(
    answer.body.pipeThrough(watch).pipeThrough(new DecompressionStream("gzip"))
  ).arrayBuffer();
}
async function fetchAndKeep(path, onBytes) {
  const address2 = root + path;
  const stop = new AbortController();
  lastHeard = Date.now();
  const watchdog = setInterval(() => Date.now() - lastHeard > STALL_MS && stop.abort(), 1e3);
  try {
    const answer = await fetch(address2, { signal: stop.signal, cache: "no-cache" });
    if (!answer.ok) throw new Error(`${address2} gave ${answer.status}`);
    const copy = answer.clone();
    const data = await read(answer, onBytes);
    downloads.put(path, copy);
    return data;
  } finally {
    clearInterval(watchdog);
  }
}
async function download({ path }, onBytes = (_) => {
}) {
  try {
    const kept = await downloads.get(path);
    if (kept) return await read(kept, onBytes);
  } catch {
    await downloads.delete(path);
  }
  return fetchAndKeep(path, onBytes);
}

// cards_lesson/site/static/reports.js
var RETRY_MS = 15e3;
function reportsFrom(worker2) {
  let timer;
  const retry = () => worker2.postMessage({ do: "retry" });
  if (courseSystem) addEventListener("online", retry);
  return async (report) => {
    clearTimeout(timer);
    const outcome = await courseSystem.deliver(report);
    worker2.postMessage({ do: "reported", outcome });
    if (outcome === "unconfirmed") timer = setTimeout(retry, RETRY_MS);
  };
}

// cards_lesson/site/static/status.js
var bar = document.querySelector("progress");
var DOWNLOAD_SHARE = 0.7;
var creeping;
function showProgress(downloaded) {
  bar.value = Math.min(downloaded, 1) * DOWNLOAD_SHARE;
}
function showStarting() {
  creeping = setInterval(() => {
    bar.value += (1 - bar.value) / 10;
  }, 300);
}
function showReady() {
  clearInterval(creeping);
  if (document.body.dataset.python === "loading") document.body.dataset.python = "ready";
}
function showTrouble(name, cause) {
  clearInterval(creeping);
  console.error(cause);
  if (document.body.dataset.python === "failed") return;
  document.body.dataset.python = "failed";
  document.getElementById(`cl-${name}`).hidden = false;
}

// cards_lesson/site/static/python.js
var SNAPSHOT_AFTER_MS = 8e3;
var { worker, newWorker } = (
  /** @type {any} */
  window.cardsLessonPython
);
worker.postMessage({ do: "start", launch: courseSystem?.launch });
var deliver = reportsFrom(worker);
var visit = 0;
var listener;
function keepSnapshot(fromSnapshot) {
  const say = (state) => Object.assign(document.body.dataset, { snapshot: state });
  if (fromSnapshot || !window.caches) return say(fromSnapshot ? "used" : "none");
  setTimeout(() => {
    const maker = newWorker("makeSnapshot");
    maker.onmessage = maker.onerror = ({ data }) => {
      maker.terminate();
      say(data?.kept ? "kept" : "none");
    };
  }, SNAPSHOT_AFTER_MS);
}
var onFirst = {};
var pythonDownloaded = new Promise((resolve) => Object.assign(onFirst, { download: resolve }));
var pythonReady = new Promise((resolve) => Object.assign(onFirst, { lesson: resolve }));
pythonDownloaded.then(showStarting);
pythonReady.then(showReady);
pythonReady.then(({ fromSnapshot }) => keepSnapshot(fromSnapshot));
worker.onmessage = ({ data }) => {
  if (data.trouble) {
    showTrouble(data.trouble, data.error);
  } else if (data.arrived) {
    showProgress(data.arrived);
  } else if (data.downloaded) {
    onFirst.download();
  } else if (data.report) {
    deliver(data.report);
  } else if (data.opened) {
    onFirst.lesson(data);
  } else if (data.visit === visit) {
    listener(data);
  }
};
var teacherAdded;
function addTeacher() {
  teacherAdded ??= download(settings.files["teacher.bin"]).then(
    (zip) => worker.postMessage({ do: "addTeacher", zip }, [zip]),
    (error) => {
      teacherAdded = void 0;
      showTrouble("no-download", error);
      throw error;
    }
  );
  return teacherAdded;
}
function openLesson({ code, forTeacher }, bookmark2, onCell) {
  visit += 1;
  listener = onCell;
  const request = { do: "open", visit, code, bookmark: bookmark2 };
  Promise.resolve(forTeacher && addTeacher()).then(
    () => request.visit === visit && worker.postMessage(request),
    () => {
    }
  );
}
function sendEvent(cell, event) {
  worker.postMessage({ do: "handle", visit, cell, event: JSON.stringify(event) });
}

// cards_lesson/site/static/voice.js
var cache = new FileCache("cards-lesson voice");
var packs = /* @__PURE__ */ new Map();
var index;
function readIndex() {
  index ??= download(settings.files["voice.bin"]).then((data) => JSON.parse(new TextDecoder().decode(data)));
  index.catch(() => {
    index = void 0;
  });
  return index;
}
async function fetchPack(name) {
  const { path, integrity } = (await readIndex()).packs[name];
  const kept = await cache.get(path);
  if (kept) return kept.blob();
  const answer = await fetch(root + path, { integrity });
  await cache.put(path, answer.clone());
  return answer.blob();
}
function pack(name) {
  if (!packs.has(name)) {
    packs.set(name, fetchPack(name));
    packs.get(name).catch(() => packs.delete(name));
  }
  return packs.get(name);
}
async function clip(name) {
  const [its, start, end] = (await readIndex()).clips[name];
  return (await pack(its)).slice(start, end, "audio/mpeg");
}
async function keepPacks(names) {
  try {
    for (const name of names) await pack(name);
    await cache.keepOnly(Object.values((await readIndex()).packs).map(({ path }) => path));
    document.body.dataset.voice = names.join(" ");
  } catch {
  }
}

// cards_lesson/site/static/cells.js
import { bookmark, expectAnswers, reloadInPlace, render } from "./widget.js";
var cells = document.getElementById("cl-cells");
var unmounts = [];
function address(notebook) {
  const { href } = new URL(`${notebook}.ipynb`, location.href);
  return href === root + settings.home.notebook ? root + settings.home.page : `${notebook}.html`;
}
var noticePlace = () => document.body.dataset.python !== "failed" && document.body;
function mount(el, json) {
  const listeners = /* @__PURE__ */ new Set();
  const held = [];
  let shown2 = json;
  let ready = false;
  const send = (event) => sendEvent(Number(el.dataset.cell), event);
  const model = {
    get: () => shown2,
    on: (_, listener2) => listeners.add(listener2),
    off: (_, listener2) => listeners.delete(listener2),
    send,
    isReady: () => ready,
    address,
    clip
  };
  const watch = expectAnswers(model, noticePlace, reloadInPlace);
  const patient = { ...watch.model, send: (event) => ready ? watch.model.send(event) : held.push(event) };
  el.replaceChildren();
  unmounts.push(render({ model: patient, el }), watch.stop);
  return (next) => {
    if (next === shown2 && ready) return;
    [shown2, ready] = [next, true];
    for (const piece of held.splice(0)) send(piece);
    for (const listener2 of listeners) listener2();
  };
}
function showBroken(el) {
  if (!el || el.querySelector(".cl-cell-error")) return;
  el.querySelector(".cl-site-waiting")?.remove();
  el.append(document.querySelector("template").content.cloneNode(true));
}
function runCells(lesson) {
  for (const unmount of unmounts) unmount();
  unmounts = [];
  const updates = /* @__PURE__ */ new Map();
  for (const el of cells.querySelectorAll("[data-fixed], [data-ahead]"))
    updates.set(el, mount(el, el.textContent));
  cells.toggleAttribute(
    "data-returning",
    Boolean(navigator.serviceWorker?.controller) || document.body.dataset.python === "ready"
  );
  return new Promise((resolve) => {
    const settle = () => cells.querySelector(".cl-site-waiting, [data-ahead]") || resolve(true);
    openLesson(lesson, bookmark.get() ?? "", ({ cell, views, error }) => {
      const el = cells.querySelector(`[data-cell="${cell}"]`);
      el?.removeAttribute("data-ahead");
      if (error) {
        console.error(error);
        showBroken(el);
      } else if (el) {
        if (!updates.has(el)) updates.set(el, mount(el, views));
        updates.get(el)(views);
      }
      settle();
    });
    settle();
  });
}

// cards_lesson/site/static/offline.js
var registration;
var outdated = false;
function isOutdated() {
  return outdated;
}
function lookForNewBuild() {
  registration?.update().catch(() => {
  });
}
async function prunePackages() {
  await downloads.keepOnly(Object.values(settings.files).map(({ path }) => path));
  await deleteOtherPackagesCaches();
}
async function keepForOffline() {
  if (inPackage) return prunePackages().catch(() => {
  });
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const before = workers.controller;
  const ask = () => workers.controller?.postMessage("stock up");
  workers.onmessage = ({ source, data: build }) => {
    if (build === settings.build) document.body.dataset.offline = "ready";
    outdated = build !== settings.build && source !== before;
  };
  workers.oncontrollerchange = ask;
  registration = await workers.register(`${root}service-worker.js`).catch(() => void 0);
  lookForNewBuild();
  ask();
}

// cards_lesson/site/static/navigation.js
var lessons;
function keepLessons() {
  lessons ??= download(settings.files["lessons.bin"]).then((data) => JSON.parse(new TextDecoder().decode(data))).catch(() => ({}));
  return lessons;
}
var withoutHash = (address2) => address2.split("#")[0];
var shown = withoutHash(location.href);
var places = /* @__PURE__ */ new Map();
async function lessonAt(address2) {
  if (!address2.startsWith(root) || isOutdated() || cells.querySelector("[data-unsaved]")) return void 0;
  const path = decodeURIComponent(new URL(address2).pathname.slice(new URL(root).pathname.length));
  const all = await keepLessons();
  return all[path] ?? all[`${path}.html`] ?? all[path + settings.home.page];
}
async function run(lesson, scroll) {
  const drawn = runCells(lesson);
  const address2 = shown;
  scroll();
  const touched = new AbortController();
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => touched.abort(), { signal: touched.signal, passive: true });
  }
  await drawn;
  pythonReady.then(() => keepPacks(lesson.voice));
  if (!touched.signal.aborted && address2 === shown) scroll();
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
async function follow(address2) {
  const lesson = await lessonAt(address2);
  if (!lesson) return location.assign(address2);
  history.scrollRestoration = "manual";
  if (address2 !== location.href) history.pushState(null, "", address2);
  show(lesson);
  lookForNewBuild();
}
function startNavigation() {
  document.addEventListener("click", (event) => {
    const link = (
      /** @type {Element} */
      event.target.closest("a")
    );
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
    if (!link.href.startsWith?.(root) || link.hash && withoutHash(link.href) === shown) return;
    event.preventDefault();
    follow(link.href);
  });
  addEventListener("popstate", async () => {
    const address2 = withoutHash(location.href);
    if (address2 === shown) return;
    const lesson = await lessonAt(address2);
    if (!lesson) location.reload();
    else if (address2 === withoutHash(location.href)) show(lesson, places.get(address2));
  });
  const place = history.state?.place;
  run(settings, place ? () => scrollTo(0, place) : toHash);
}

// cards_lesson/site/static/persistence.js
async function askToKeepStorage() {
  if (navigator.userAgent.includes("Firefox/")) return;
  try {
    await navigator.storage.persist();
  } catch {
  }
}

// cards_lesson/site/static/start.js
warnOfFrame();
startNavigation();
pythonReady.then(keepLessons).then(keepForOffline);
pythonReady.then(askToKeepStorage);
