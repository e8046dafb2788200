// One sound at a time for the whole page, and whether the page is muted.
import { sayOnDevice, utter, voiceFor } from "./device_voice.js";
import { remembered } from "./remembered.js";

const choice = remembered("muted");
const SLOWER = 0.7;
const READING_RATE = 0.9;
const audio = new Audio();
const changes = new EventTarget();
let playing;
let muted = choice.get() === "yes";

export const isMuted = () => muted;
export const isSounding = () => Boolean(playing);
export const announce = () => changes.dispatchEvent(new Event("change"));

export function onSound(listener) {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}

export function toggleMute() {
  muted = !muted;
  hush();
  choice.set(muted ? "yes" : "no");
  announce();
}

export function hush() {
  playing?.abort();
  playing = undefined;
  audio.pause();
  globalThis.speechSynthesis?.cancel();
}

// Safari lets an element sound later only if a tap has loaded it.
export function unlock() {
  if (!audio.src) audio.load();
}

// Starting a sound takes a while, and what has just been drawn comes first.
export const afterThePaint = () => new Promise((resolve) => setTimeout(resolve, 30));

function playOne(blob, slowly, signal) {
  URL.revokeObjectURL(audio.src);
  audio.src = URL.createObjectURL(blob);
  audio.playbackRate = slowly ? SLOWER : 1;
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(true));
    audio.onended = () => resolve(true);
    audio.onerror = () => resolve(false);
    audio.play().catch(() => resolve(signal.aborted));
  });
}

// `sounds` are promises of recordings. If any is missing, the device says `text`. Gives whether it was heard.
export async function play(sounds, text, slowly = false) {
  hush();
  const mine = new AbortController();
  playing = mine;
  const blobs = await Promise.all(sounds.map((sound) => sound.catch(() => undefined)));
  await afterThePaint();
  let heard = blobs.every(Boolean);
  for (const blob of blobs)
    if (heard && !mine.signal.aborted) heard = await playOne(blob, slowly, mine.signal);
  if (mine.signal.aborted) return true;
  playing = undefined;
  return heard || sayOnDevice(text, slowly);
}

// An utterance that has neither a recording nor a voice of its own language is left out.
export async function readAloud(utterances, fetchClip) {
  hush();
  const mine = new AbortController();
  playing = mine;
  // The device keeps a queue of its own, so only a recording has to wait for it.
  let deviceIsDone;
  for (const { text, lang, clip } of utterances) {
    const blob = clip && (await fetchClip(clip).catch(() => undefined));
    if (blob) await deviceIsDone;
    const heard = blob && !mine.signal.aborted && (await playOne(blob, false, mine.signal));
    if (mine.signal.aborted) return;
    const voice = voiceFor(lang);
    if (!heard && voice) deviceIsDone = utter(text, voice, READING_RATE);
  }
  playing = undefined;
}
