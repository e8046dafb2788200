// What the build wrote into the page that was opened first.

export const settings = JSON.parse(document.getElementById("cl-site-settings").textContent);

// A SCORM package shows the site in a frame of its launch page, which talks to the course system.
function launchPage() {
  try {
    return parent === window ? undefined : /** @type {any} */ (parent).cardsLessonPackage;
  } catch {
    return undefined;
  }
}

export const inPackage = Boolean(launchPage());
export const courseSystem = launchPage()?.courseSystem;
