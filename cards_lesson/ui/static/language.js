// The page's language setting: "en", "es", or "both" for Spanish with English at hand.
// It is one attribute, which the prose and every widget follow.

const REMEMBERED = "cards-lesson.lang";
const FIXED = "cards-lesson.fixed-lang";
const SETTINGS = ["en", "both", "es"];

function stored(storage, key) {
  try {
    return storage().getItem(key);
  } catch {
    return null;
  }
}

// A link's ?lang= holds for as long as its tab is open, and hides the switch.
export function fixedSetting() {
  const asked = new URLSearchParams(location.search).get("lang");
  try {
    if (SETTINGS.includes(asked)) sessionStorage.setItem(FIXED, asked);
  } catch {
    // With storage blocked, it holds for this page.
  }
  return SETTINGS.find((each) => each === asked) ?? stored(() => sessionStorage, FIXED);
}

export function setting() {
  const page = document.documentElement.dataset;
  const wanted = fixedSetting() ?? page.clLang ?? stored(() => localStorage, REMEMBERED);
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
  try {
    localStorage.setItem(REMEMBERED, chosen);
  } catch {
    // With storage blocked, the choice lasts for this page only.
  }
}

export function onLanguage(listener) {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ["data-cl-lang"] });
  return () => observer.disconnect();
}
