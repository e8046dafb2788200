// What the build wrote into the page that was opened first.

export const settings = JSON.parse(document.getElementById("cl-site-settings").textContent);
export const root = new URL("..", import.meta.url).href;

export function addressOf(file) {
  return root + settings.files[file].path;
}
