// The actions that stay in the browser: those that ui/actions.py declares as Local, and the blocks' own.
import { copyText } from "./clipboard.js";
import { allowOnlineVoice } from "./device_voice.js";
import { askForEnglish, isEnglishAsked } from "./english.jsx";
import { saveFile } from "./files.js";
import { setLanguage } from "./language.js";
import { remembered } from "./remembered.js";
import { readOn } from "./scrolling.js";
import { toggleMute } from "./sound.js";
import { plain } from "./text.jsx";
import { findBlock } from "./tree.js";

export const sorting = remembered("order");

function printSummary() {
  const page = document.documentElement.classList;
  page.add("cl-printing");
  addEventListener("afterprint", () => page.remove("cl-printing"), { once: true });
  print();
}

// Each takes its button's value. `state` is what only the browser knows, and is drawn again afterwards.
export function localActions(root, state, view, draw) {
  const find = (type, key, lang) =>
    findBlock(view(lang).root, (block) => block.type === type && (!key || block.key === key));
  return {
    "read-on": () => readOn(root),
    "print-summary": printSummary,
    "print-page": () => print(),
    sort(order) {
      sorting.set(order);
    },
    select(value) {
      const place = Number(value);
      state.pickedAt = view().rev;
      const kept = findBlock(view().root, (block) => block.single) ? [] : state.picked;
      state.picked = state.picked.includes(place)
        ? kept.filter((other) => other !== place)
        : [...kept, place];
    },
    menu(name) {
      state.menu = state.menu === name ? undefined : name;
    },
    more(name) {
      state.opened = state.opened === name ? undefined : name;
    },
    fill() {
      state.closed = !state.closed;
    },
    language: setLanguage,
    english: () => askForEnglish(!isEnglishAsked()),
    mute: toggleMute,
    reading() {
      state.reading = !state.reading;
    },
    "online-voice": allowOnlineVoice,
    download: (key) => saveFile(find("Download", key, "en")),
    outside: (key) => open(find("Outside", key).address, "_blank", "noreferrer"),
    async copy(key) {
      state.copied = (await copyText(plain(find("Copy", key).content))) && key;
      draw();
    },
  };
}
