// Listening. Spanish is read only by a Spanish voice, and by an online one only if the student turns it on.

import { h, local } from "./dom.js";

const ONLINE = "cards-lesson.online-voice";
const LATIN_AMERICAN = /^es[-_](MX|US|419|AR|CO|CL|PE)/i;
let onlineForThisPage = false;

function spanishVoices() {
  const all = globalThis.speechSynthesis?.getVoices() ?? [];
  const spanish = all.filter((voice) => /^(es|spa)([-_]|$)/i.test(voice.lang));
  return spanish.sort((a, b) => Number(LATIN_AMERICAN.test(b.lang)) - Number(LATIN_AMERICAN.test(a.lang)));
}

function onlineAllowed() {
  try {
    return onlineForThisPage || sessionStorage.getItem(ONLINE) === "yes";
  } catch {
    return false;
  }
}

// The choice lasts for this tab, so it is never made for the next student at a shared computer.
export function allowOnlineVoice() {
  onlineForThisPage = true;
  try {
    sessionStorage.setItem(ONLINE, "yes");
  } catch {
    // With storage blocked, it lasts for this widget.
  }
}

function chosenVoice() {
  const voices = spanishVoices();
  return voices.find((voice) => voice.localService) ?? (onlineAllowed() ? voices[0] : undefined);
}

export function speak(text, slowly = false) {
  const voice = chosenVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: slowly ? 0.6 : 0.95 }));
}

// Some browsers list their voices only a moment after the page has loaded.
export function onVoices(listener) {
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", listener);
  return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", listener);
}

export function drawSpeech({ text, short }, { words, reading }) {
  const button = (key, data, label) =>
    h("button", { key, type: "button", class: "cl-button cl-tab", ...data }, label);
  const voice = chosenVoice();
  if (short) {
    return (
      voice &&
      h(
        "button",
        {
          type: "button",
          class: "cl-speaker",
          ...local("speak", text),
          "aria-label": `${words.listen}: ${text}`,
        },
        "▶",
      )
    );
  }
  const written = h("p", { class: "cl-heard", lang: "es", translate: "no" }, text);
  if (!voice) {
    const online = spanishVoices().length > 0 && button("online", local("online-voice"), words.online_voice);
    return h(
      "div",
      { key: "speech", class: "cl-speech" },
      written,
      h("p", { class: "cl-label" }, words.no_voice),
      online,
    );
  }
  return h(
    "div",
    { key: "speech", class: "cl-speech" },
    button("listen", { ...local("speak", text), class: "cl-button cl-primary" }, `▶ ${words.listen}`),
    button("slower", local("speak-slowly", text), words.slower),
    button("read", { ...local("reading"), "aria-pressed": String(reading) }, words.read),
    reading && written,
  );
}

function voiceFor(span, lang) {
  if (span.es || lang === "es") return chosenVoice();
  return globalThis.speechSynthesis
    ?.getVoices()
    .find((voice) => voice.localService && /^en/i.test(voice.lang));
}

// A piece that has no voice of its own language is left out.
export function readAloud(spans, lang) {
  const runs = [];
  for (const span of spans) {
    const voice = voiceFor(span, lang);
    if (!runs.length || runs.at(-1).voice?.lang !== voice?.lang) runs.push({ voice, text: "" });
    runs.at(-1).text += span.spoken ?? span.text;
  }
  speechSynthesis.cancel();
  for (const { voice, text } of runs.filter((run) => run.voice && run.text.trim())) {
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }),
    );
  }
}

export function drawReadAloud({ text }, { words, lang }) {
  const button = h(
    "button",
    { type: "button", class: "cl-button cl-tab", ...local("aloud") },
    `▶ ${words.aloud}`,
  );
  return text.some((span) => voiceFor(span, lang)) && h("div", { key: "aloud" }, button);
}
