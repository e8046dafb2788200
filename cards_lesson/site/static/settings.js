// What the build wrote into the page that was opened first.

export const settings = JSON.parse(document.getElementById("cl-site-settings").textContent);
export const root = new URL("..", import.meta.url).href;

export function addressOf(file) {
  return root + settings.files[file].path;
}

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
