// The blocks that speak, and what their buttons do.

import { spanishVoices, voiceFor } from "./device_voice.js";
import { local, usePage } from "./page.js";
import { Icon } from "./pictures.jsx";
import { canRecord, isRecording, record, recordings, wasRefused } from "./recorder.js";
import { isMuted, play, readAloud } from "./sound.js";
import { Sentence } from "./text.jsx";

const MOST_WRITTEN_UNASKED = 14;

export const IconButton = ({ icon, label, ...attributes }) => (
  <button type="button" class="cl-speaker" title={label} aria-label={label} {...attributes}>
    <Icon name={icon} />
  </button>
);

export const MuteButton = () => (
  <IconButton
    icon={isMuted() ? "muted" : "sound"}
    label={usePage().words.mute}
    class="cl-speaker cl-mute"
    aria-pressed={isMuted()}
    {...local("mute")}
  />
);

export function OwnVoice({ text }) {
  const { words } = usePage();
  const on = isRecording(text);
  return (
    <>
      {canRecord() && (
        <IconButton
          icon={on ? "stop" : "microphone"}
          label={`${words.record}: ${text}`}
          aria-pressed={on}
          {...local("record", text)}
        />
      )}
      {recordings.has(text) && (
        <IconButton icon="compare" label={`${words.compare}: ${text}`} {...local("compare", text)} />
      )}
      {wasRefused(text) && (
        <span class="cl-label" role="alert">
          {words.no_microphone}
        </span>
      )}
    </>
  );
}

const Tab = ({ children, ...attributes }) => (
  <button type="button" class="cl-button cl-tab" {...attributes}>
    {children}
  </button>
);

export function Speech({ block: { text, style, plain } }) {
  const { words, lang, reading, stepping, unheard: silent } = usePage();
  const unheard = silent === text;
  const listen = <IconButton icon="sound" label={`${words.listen}: ${text}`} {...local("speak", text)} />;
  const slowly = local("speak-slowly", text);
  const slower = <IconButton icon="slower" label={`${words.slower}: ${text}`} {...slowly} />;
  const written = (
    <p class="cl-heard" lang="es" translate={false}>
      <Sentence of={[{ text, es: lang === "en" }]} meanings={!plain && "es"} />
    </p>
  );
  if (style === "model")
    return (
      <div class="cl-voice">
        {listen}
        {slower}
        <OwnVoice text={text} />
        {unheard && <span class="cl-label">{words.no_voice}</span>}
      </div>
    );
  if (style === "move")
    return (
      <div class="cl-voice cl-said">
        {listen}
        {written}
        {slower}
      </div>
    );
  // Once it is answered it is written out, unless it would fill a step.
  const onRequest = plain || (stepping && text.split(" ").length > MOST_WRITTEN_UNASKED);
  return (
    <div class="cl-speech">
      <IconButton icon="sound" label={words.listen} {...local("speak", text)} />
      <IconButton icon="slower" label={words.slower} {...slowly} />
      {onRequest && !isMuted() && (
        <Tab aria-pressed={reading} {...local("reading")}>
          {words.read}
        </Tab>
      )}
      {(reading || isMuted() || unheard || !onRequest) && written}
      {unheard && <p class="cl-label">{words.no_voice}</p>}
      {unheard && spanishVoices().length > 0 && <Tab {...local("online-voice")}>{words.online_voice}</Tab>}
    </div>
  );
}

export function ReadAloud({ block: { utterances } }) {
  const { words } = usePage();
  if (!utterances.some(({ clip, lang }) => clip || voiceFor(lang))) return null;
  return (
    <div>
      <Tab {...local("aloud", JSON.stringify(utterances))}>▶ {words.aloud}</Tab>
    </div>
  );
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
      aloud: (utterances) => readAloud(JSON.parse(utterances), clip),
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
