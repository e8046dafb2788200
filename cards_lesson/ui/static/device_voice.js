// The device's own voices, for a text that has no recording. Spanish is read only by a Spanish voice, and by an
// online one only if the student turns it on.
import { rememberedInTab } from "./remembered.js";

// The choice lasts for this tab, so it is never made for the next student at a shared computer.
const online = rememberedInTab("online-voice");
const LATIN_AMERICAN = /^es[-_](MX|US|419|AR|CO|CL|PE)/i;
// macOS and iOS list these comic voices first, in every language.
const NOVELTY =
  /^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley|Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox|Fred|Junior|Ralph|Kathy)\b/;

function voicesOf(pattern) {
  const rank = (voice) => 2 * Number(NOVELTY.test(voice.name)) + Number(!LATIN_AMERICAN.test(voice.lang));
  const all = globalThis.speechSynthesis?.getVoices() ?? [];
  return all.filter((voice) => pattern.test(voice.lang)).sort((a, b) => rank(a) - rank(b));
}

export const spanishVoices = () => voicesOf(/^(es|spa)([-_]|$)/i);

export const allowOnlineVoice = () => online.set("yes");

export function spanishVoice() {
  const voices = spanishVoices();
  return voices.find((voice) => voice.localService) ?? (online.get() === "yes" ? voices[0] : undefined);
}

// Gives a promise of its end.
export function utter(text, voice, rate) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate });
  speechSynthesis.speak(utterance);
  return new Promise((resolve) => Object.assign(utterance, { onend: resolve, onerror: resolve }));
}

// Gives whether there was a voice to say it.
export function sayOnDevice(text, slowly) {
  const voice = spanishVoice();
  if (voice) utter(text, voice, slowly ? 0.6 : 0.95);
  return Boolean(voice);
}

// Some browsers list their voices only a moment after the page has loaded.
export function onVoices(listener) {
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", listener);
  return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", listener);
}

export const voiceFor = (lang) =>
  lang === "es" ? spanishVoice() : voicesOf(/^en/i).find((voice) => voice.localService);
