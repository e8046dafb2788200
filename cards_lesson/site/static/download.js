// The large files, which are packed with gzip. Its checksum also catches a cut-off file or a sign-in page.

import { root } from "./root.js";

const STALL_MS = 30000;

// The service worker stocks the same cache, so nothing is downloaded twice. Private windows may have none.
const shelf = self.caches?.open(`cards-lesson ${root}`).catch(() => null);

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

async function fetchAndKeep(address, onBytes) {
  const stop = new AbortController();
  lastHeard = Date.now();
  const watchdog = setInterval(() => Date.now() - lastHeard > STALL_MS && stop.abort(), 1000);
  try {
    // Past the browser's own cache, which could answer every retry with the same damaged copy.
    const answer = await fetch(address, { signal: stop.signal, cache: "no-cache" });
    if (!answer.ok) throw new Error(`${address} gave ${answer.status}`);
    const copy = answer.clone();
    const data = await read(answer, onBytes);
    shelf?.then((files) => files?.put(address, copy)).catch(() => {});
    return data;
  } finally {
    clearInterval(watchdog);
  }
}

export async function download({ path }, onBytes = (_) => {}) {
  const address = root + path;
  const files = await shelf;
  try {
    const kept = await files?.match(address);
    if (kept) return await read(kept, onBytes);
  } catch {
    await files.delete(address).catch(() => {});
  }
  return fetchAndKeep(address, onBytes);
}
