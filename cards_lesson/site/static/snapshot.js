// A copy of Python's memory with the kit imported, from which a later visit starts. It is only a cache: a worker
// that has seen no student's work makes it, and one that is missing, stale or damaged costs only time.

import { FileCache } from "./file_cache.js";
import { root } from "./root.js";

const cache = new FileCache("cards-lesson snapshot");

async function seal(build, bytes) {
  return `${build} ${new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join(".")}`;
}

// The `part` is "memory", or "wasm" for Python's own code, which is kept too so that it need not be unpacked again.
export async function keptPart(part, build) {
  try {
    const kept = await cache.get(part);
    if (!kept?.headers.get("Seal").startsWith(build)) return undefined;
    const bytes = await kept.arrayBuffer();
    return kept.headers.get("Seal") === (await seal(build, bytes)) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(build, parts) {
  for (const [part, bytes] of Object.entries(parts))
    await cache.put(part, new Response(bytes, { headers: { Seal: await seal(build, bytes) } }));
  await cache.keepOnly(Object.keys(parts));
  // Earlier releases kept compiled modules instead.
  await caches.delete(`cards-lesson bytecode ${root}`);
}
