// The page's side of the service worker. Without one, as on plain http, the site still works online.

import { downloads } from "./download.js";
import { deleteOtherPackagesCaches } from "./file_cache.js";
import { root } from "./root.js";
import { inPackage, settings } from "./settings.js";

let registration;
let outdated = false;

// Whether a newer build is kept and whole. A tab that stays open moves to it at its next lesson.
export function isOutdated() {
  return outdated;
}

export function lookForNewBuild() {
  registration?.update().catch(() => {});
}

// A package has no service worker, so its page clears out what other builds have left.
async function prunePackages() {
  await downloads.keepOnly(Object.values(settings.files).map(({ path }) => path));
  await deleteOtherPackagesCaches();
}

export async function keepForOffline() {
  if (inPackage) return prunePackages().catch(() => {});
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const before = workers.controller;
  const ask = () => workers.controller?.postMessage("stock up");
  workers.onmessage = ({ source, data: build }) => {
    if (build === settings.build) document.body.dataset.offline = "ready";
    // The worker that served this page may be the older of the two.
    outdated = build !== settings.build && source !== before;
  };
  workers.oncontrollerchange = ask;
  registration = await workers.register(`${root}service-worker.js`).catch(() => undefined);
  lookForNewBuild();
  ask();
}
