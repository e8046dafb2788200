// The blocks that speak, and what their buttons do.

import { spanishVoices, voiceFor } from "./device_voice.js";
import { h, local } from "./dom.js";
import { canRecord, isRecording, record, recordings, wasRefused } from "./recorder.js";
import { isMuted, play } from "./sound.js";
import { sentence, symbol } from "./text.js";

export const iconButton = (icon, label, attributes) =>
  h(
    "button",
    { key: icon, type: "button", class: "cl-speaker", title: label, "aria-label": label, ...attributes },
    symbol(icon, "cl-icon"),
  );

export const muteButton = ({ words }) =>
  iconButton(isMuted() ? "muted" : "sound", words.mute, {
    key: "mute",
    class: "cl-speaker cl-mute",
    ...local("mute"),
    "aria-pressed": String(isMuted()),
  });

function ownVoice(text, words) {
  const on = isRecording(text);
  return [
    canRecord() &&
      iconButton(on ? "stop" : "microphone", `${words.record}: ${text}`, {
        key: "record",
        ...local("record", text),
        "aria-pressed": String(on),
      }),
    recordings.has(text) && iconButton("compare", `${words.compare}: ${text}`, local("compare", text)),
    wasRefused(text) && h("span", { class: "cl-label", role: "alert" }, words.no_microphone),
  ];
}

export function drawSpeech({ text, style, plain }, page) {
  const { words } = page;
  const listen = iconButton("sound", `${words.listen}: ${text}`, local("speak", text));
  const slower = iconButton("slower", `${words.slower}: ${text}`, local("speak-slowly", text));
  const spans = [{ text, es: page.lang === "en" }];
  const written = h("p", { class: "cl-heard", lang: "es", translate: "no" }, sentence(spans, !plain && "es"));
  if (style === "model")
    return h(
      "div",
      { key: "voice", class: "cl-voice" },
      listen,
      slower,
      ownVoice(text, words),
      page.unheard === text && h("span", { class: "cl-label" }, words.no_voice),
    );
  if (style === "move") return h("div", { key: "voice", class: "cl-voice cl-said" }, listen, written, slower);

  const button = (key, data, ...label) =>
    h("button", { key, type: "button", class: "cl-button cl-tab", ...data }, label);
  const unheard = page.unheard === text;
  return h(
    "div",
    { key: "speech", class: "cl-speech" },
    button(
      "listen",
      { ...local("speak", text), class: "cl-button cl-primary" },
      symbol("sound", "cl-icon"),
      words.listen,
    ),
    button("slower", local("speak-slowly", text), words.slower),
    plain &&
      !isMuted() &&
      button("read", { ...local("reading"), "aria-pressed": String(page.reading) }, words.read),
    (page.reading || isMuted() || unheard || !plain) && written,
    unheard && h("p", { class: "cl-label" }, words.no_voice),
    unheard && spanishVoices().length > 0 && button("online", local("online-voice"), words.online_voice),
  );
}

export function drawReadAloud({ text }, { words, lang }) {
  const button = h(
    "button",
    { type: "button", class: "cl-button cl-tab", ...local("aloud") },
    `▶ ${words.aloud}`,
  );
  return text.some((span) => voiceFor(span, lang)) && h("div", { key: "aloud" }, button);
}

// `onShow` gives the Speech blocks that are drawn, and `clip` fetches a recording by its name.
export function speaking(onShow, clip, state, draw) {
  let said;

  const clipsOf = (text) => (onShow().find((block) => block.text === text)?.clips ?? []).map(clip);
  const compare = (text) => play([...clipsOf(text), Promise.resolve(recordings.get(text))], text);

  async function speak(text, slowly = false) {
    const unheard = (await play(clipsOf(text), text, slowly)) ? undefined : text;
    if (unheard === state.unheard) return;
    state.unheard = unheard;
    draw();
  }

  return {
    actions: {
      speak: (text) => speak(text),
      "speak-slowly": (text) => speak(text, true),
      record: async (text) => (await record(text)) && compare(text),
      compare,
    },
    // What has just come up is said, but only once this widget has had a tap.
    sayWhatIsNew(tapped) {
      const latest = onShow().findLast((block) => block.key);
      const key = latest && `${latest.key} ${latest.text}`;
      if (key && key !== said && tapped && !isMuted() && !state.reading) speak(latest.text);
      said = key;
    },
  };
}
