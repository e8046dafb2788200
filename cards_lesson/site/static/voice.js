// The recorded voice. A lesson's packs of clips are fetched once its cards work, and kept for use offline.

import { download } from "./download.js";
import { FileCache } from "./file_cache.js";
import { root } from "./root.js";
import { settings } from "./settings.js";

// Apart from the build's own cache, since a pack lasts from one build to the next.
const cache = new FileCache("cards-lesson voice");
const packs = new Map();
let index;

function readIndex() {
  index ??= download(settings.files["voice.bin"]).then((data) => JSON.parse(new TextDecoder().decode(data)));
  index.catch(() => {
    index = undefined;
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

export async function clip(name) {
  const [its, start, end] = (await readIndex()).clips[name];
  return (await pack(its)).slice(start, end, "audio/mpeg");
}

// One at a time, in the order that the lesson needs them.
export async function keepPacks(names) {
  try {
    for (const name of names) await pack(name);
    await cache.keepOnly(Object.values((await readIndex()).packs).map(({ path }) => path));
    document.body.dataset.voice = names.join(" ");
  } catch {
    // With no connection, whatever is heard can be read.
  }
}
