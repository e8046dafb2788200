// The large files, which are packed with gzip. Its checksum also catches a cut-off file or a sign-in page.

import { FileCache } from "./file_cache.js";
import { root } from "./root.js";

const STALL_MS = 30000;

// The service worker stocks the same cache, so nothing is downloaded twice.
export const downloads = new FileCache("cards-lesson");

// A crawling connection is left to finish, but one that has gone silent is given up on.
let lastHeard = 0;

async function read(answer, onBytes) {
  const watch = new TransformStream({
    transform(chunk, out) {
      lastHeard = Date.now();
      onBytes(chunk.length);
      out.enqueue(chunk);
    },
  });
  return new Response(
    answer.body.pipeThrough(watch).pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}

async function fetchAndKeep(path, onBytes) {
  const address = root + path;
  const stop = new AbortController();
  lastHeard = Date.now();
  const watchdog = setInterval(() => Date.now() - lastHeard > STALL_MS && stop.abort(), 1000);
  try {
    // Past the browser's own cache, which could answer every retry with the same damaged copy.
    const answer = await fetch(address, { signal: stop.signal, cache: "no-cache" });
    if (!answer.ok) throw new Error(`${address} gave ${answer.status}`);
    const copy = answer.clone();
    const data = await read(answer, onBytes);
    downloads.put(path, copy);
    return data;
  } finally {
    clearInterval(watchdog);
  }
}

export async function download({ path }, onBytes = (_) => {}) {
  try {
    const kept = await downloads.get(path);
    if (kept) return await read(kept, onBytes);
  } catch {
    await downloads.delete(path);
  }
  return fetchAndKeep(path, onBytes);
}
