// A copy of Python's memory with the kit imported, from which a later visit starts. It is only a cache: a worker
// that has seen no student's work makes it, and one that is missing, stale or damaged costs only time.

import { FileCache } from "./file_cache.js";
import { root } from "./root.js";

const PATH = "snapshot";
const cache = new FileCache("cards-lesson snapshot");

async function seal(build, memory) {
  return `${build} ${new Uint8Array(await crypto.subtle.digest("SHA-256", memory)).join(".")}`;
}

export async function keptSnapshot(build) {
  try {
    const kept = await cache.get(PATH);
    if (!kept?.headers.get("Seal").startsWith(build)) return undefined;
    const memory = await kept.arrayBuffer();
    return kept.headers.get("Seal") === (await seal(build, memory)) ? memory : undefined;
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(build, memory) {
  await cache.put(PATH, new Response(memory, { headers: { Seal: await seal(build, memory) } }));
  // Earlier releases kept compiled modules instead.
  await caches.delete(`cards-lesson bytecode ${root}`);
}
