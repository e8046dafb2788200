// What the build wrote into the page that was opened first.

export const settings = JSON.parse(document.getElementById("cl-site-settings").textContent);

export const { inPackage, courseSystem } = /** @type {any} */ (window).cardsLessonPython;
