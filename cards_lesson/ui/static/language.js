// The page's language: one attribute that the prose and every widget follow.

const REMEMBERED = "cards-lesson.lang";

export function language() {
  const page = document.documentElement.dataset;
  if (!page.clLang) {
    try {
      page.clLang = localStorage.getItem(REMEMBERED) ?? "en";
    } catch {
      page.clLang = "en";
    }
  }
  return page.clLang === "es" ? "es" : "en";
}

export function setLanguage(lang) {
  document.documentElement.dataset.clLang = lang;
  if (document.body.classList.contains("cl-page")) document.documentElement.lang = lang;
  try {
    localStorage.setItem(REMEMBERED, lang);
  } catch {
    // With storage blocked, the choice lasts for this page only.
  }
}

export function onLanguage(listener) {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ["data-cl-lang"] });
  return () => observer.disconnect();
}
