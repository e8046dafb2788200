// The page's language setting: "en", "es", or "both" for Spanish with English at hand.
// It is one attribute, which the prose and every widget follow.
import { remembered, rememberedInTab } from "./remembered.js";

const choice = remembered("lang");
const fixed = rememberedInTab("fixed-lang");
const SETTINGS = ["en", "both", "es"];

// A link's ?lang= holds for as long as its tab is open, and hides the switch.
export function fixedSetting() {
  const asked = new URLSearchParams(location.search).get("lang");
  if (SETTINGS.includes(asked)) fixed.set(asked);
  return fixed.get();
}

export function setting() {
  const page = document.documentElement.dataset;
  const wanted = fixedSetting() ?? page.clLang ?? choice.get();
  const now = SETTINGS.includes(wanted) ? wanted : "both";
  if (page.clLang !== now) page.clLang = now;
  return now;
}

// What only a teacher or a notice says stays in English in the middle setting.
export const language = (forStudent = false) =>
  setting() === "es" || (setting() === "both" && forStudent) ? "es" : "en";

export function setLanguage(chosen) {
  document.documentElement.dataset.clLang = chosen;
  if (document.body.classList.contains("cl-page")) document.documentElement.lang = language();
  choice.set(chosen);
}

export function onLanguage(listener) {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ["data-cl-lang"] });
  return () => observer.disconnect();
}
