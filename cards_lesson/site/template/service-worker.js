// Keeps one whole build for use offline.
const worker = /** @type {ServiceWorkerGlobalScope & { STOCK: any }} */ (/** @type {unknown} */ (self));
// The build sets this, its list of pages and files, ahead of the script.
const { STOCK } = worker;
const root = worker.registration.scope;
const openCache = () => caches.open(`cards-lesson ${root}`);
// How long a page that is already kept waits for a newer one, on a network that is there but does not answer.
const PATIENCE_MS = 3000;

// Pages keep their address from build to build, so each build's copies are kept apart.
const pageKey = (page) => `${pageAddress(page)}?build=${STOCK.build}`;
const pageAddress = (page) => root + page.split("/").map(encodeURIComponent).join("/");

async function fetchFile(path) {
  const integrity = STOCK.files[path];
  // The browser's own cache usually has it, but may have kept a damaged copy.
  return fetch(root + path, { integrity }).catch(() => fetch(root + path, { integrity, cache: "reload" }));
}

async function fetchPage(page) {
  const html = await (await fetch(pageAddress(page), { cache: "no-cache" })).text();
  // Some hosts add to a page, so a checksum would not match.
  if (!html.includes(STOCK.build)) throw new Error(`${page} is not of this build`);
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

const wanted = new Map([
  ...Object.keys(STOCK.files).map((path) => [root + path, () => fetchFile(path)]),
  ...STOCK.pages.map((page) => [pageKey(page), () => fetchPage(page)]),
]);

// This fails unless all of the build is kept, and the one before it then stays in charge.
async function stockUp() {
  const kept = await openCache();
  const keep = async ([key, get]) => (await kept.match(key)) ?? kept.put(key, await get());
  await Promise.all([...wanted].map(keep));
}

async function takeOver() {
  const kept = await openCache();
  for (const request of await kept.keys()) if (!wanted.has(request.url)) await kept.delete(request);
  await worker.clients.claim();
}

async function keptPage(address) {
  const path = decodeURIComponent(new URL(address).pathname.slice(new URL(root).pathname.length));
  const page = [path, `${path}.html`, path + STOCK.home].find((name) => STOCK.pages.includes(name));
  return page && (await openCache()).match(pageKey(page));
}

// The host comes first, so that a new build is seen at the very next visit.
async function openPage(request) {
  const kept = await keptPage(request.url).catch(() => null);
  if (!kept) return fetch(request);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" }).then(
    (answer) => (answer.ok || answer.type === "opaqueredirect" ? answer : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

async function openFile(request) {
  const kept = await openCache()
    .then((files) => files.match(request.url))
    .catch(() => null);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(stockUp().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// Each visit asks, because a browser or another site on the same host may have emptied the cache.
worker.addEventListener("message", (event) => {
  event.waitUntil(
    stockUp().then(
      () => event.source.postMessage(STOCK.build),
      () => {},
    ),
  );
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(request));
  else if (wanted.has(request.url)) event.respondWith(openFile(request));
});
