// Files kept in the browser between visits. Each path is named after its contents, so a kept file is never stale.

import { root } from "./root.js";

// template/check.js tells both the page and its workers.
const { inPackage } = /** @type {any} */ (self).cardsLessonPython ?? JSON.parse(self.name);
// A course system gives every SCORM package an address of its own, but they all hold the same files.
const owner = inPackage ? new URL("/packages/", root).href : root;

// Nothing here fails: a private window may have no cache, and a full disk refuses to add to one.
export class FileCache {
  constructor(name) {
    this.opening = self.caches?.open(`${name} ${owner}`).catch(() => undefined);
  }

  async get(path) {
    return (await this.opening)?.match(owner + path).catch(() => undefined);
  }

  async put(path, response) {
    await (await this.opening)?.put(owner + path, response).catch(() => {});
  }

  async delete(path) {
    await (await this.opening)?.delete(owner + path).catch(() => {});
  }

  async keepOnly(paths) {
    const kept = (await (await this.opening)?.keys().catch(() => [])) ?? [];
    for (const path of kept.map(({ url }) => url.slice(owner.length)))
      if (!paths.includes(path)) await this.delete(path);
  }
}

// A package that was made by an earlier release keeps a copy of everything under its own address.
// Only a site that works offline has a service worker, and its caches are left alone.
export async function deleteOtherPackagesCaches() {
  const sites = (await navigator.serviceWorker?.getRegistrations()) ?? [];
  const owners = [owner, ...sites.map(({ scope }) => scope)];
  for (const name of (await self.caches?.keys()) ?? []) {
    const words = name.split(" ");
    if (words[0] === "cards-lesson" && !owners.includes(words.at(-1))) await caches.delete(name);
  }
}
